"""Pictures: what is refused, gmkit's own copy, and how they go into Prepare and travel with a scenario."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

import gmkit
from gmkit.engine.errors import GmkitError
from gmkit.engine.picture import picture_key
from gmkit.pages.prepare.page import Editor
from gmkit.pages.prepare.start import ScenarioList
from gmkit.pages.routes import open_page
from gmkit.pages.table.page import TablePage
from gmkit.scenario import pictures
from gmkit.session import catalog
from gmkit.ui.actions import call
from tests.pictures import picture, shown_key
from tests.playing import write_files

from . import SAVE, blank, editor, presses

KEEP = "game: rogue-game\ntitle: Keep  # for now\nparty: {}\nzones:\n  - name: Ward\n    image: %s\n"


@pytest.fixture
def folder(home):
    write_files(home / "scenarios", keep=KEEP % "ward.png")
    (home / "scenarios" / "ward.png").write_bytes(picture())
    return home / "scenarios"


def kept(image):
    return Image.open(BytesIO(pictures.read_copy(picture_key(image))))


def drop(page, content, *where, name="My Map.png"):
    return page.press(call(Editor.on_picture, where), {"name": name, "content": content})


def upload(name, content):
    page = open_page("prepare")
    went = page.press(call(ScenarioList.on_upload), {"name": name, "content": content})
    return open_page(went.route) if went else page


def zipped(**members):
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def test_a_photo_is_turned_upright_scaled_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCamera"  # on its side, and the maker
    photo = picture((4000, 3000), kind="JPEG", exif=exif, comment="SecretComment")
    assert photo.count(b"Secret") == 2
    clean = pictures.clean_copy(photo, "a.jpg")
    assert Image.open(BytesIO(clean)).size == (1440, 1920)
    assert b"Secret" not in clean


def test_a_transparent_picture_is_put_on_white():
    clean = pictures.clean_copy(picture(mode="RGBA", color=(0, 0, 0, 0)), "a.png")
    assert Image.open(BytesIO(clean)).getpixel((5, 5)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a picture"),
        (lambda: b"<svg/>", "not a picture"),
        (lambda: picture((400, 300))[:200], "is damaged"),
        (lambda: bytes(20_000_001), "limit of 20 MB"),
        (lambda: picture((8000, 7000), mode="1", color=0)[:100], "50 million pixels"),
        (lambda: picture((14_000, 14_000), mode="1", color=0)[:100], "50 million pixels"),
    ],
)
def test_a_bad_file_is_refused_in_prepare_and_in_a_scenario(folder, make, message):
    page = blank()
    assert drop(page, make(), "image") is False
    assert message in page.notice
    assert not (folder / "pictures").exists()
    (folder / "ward.png").write_bytes(make())
    with pytest.raises(GmkitError, match=rf"keep.yaml:6: ward.png .*{message}"):
        gmkit.start("keep")
    assert message in editor_at_the_zone(folder).html()


def editor_at_the_zone(folder):
    page = editor(folder / "keep.yaml")
    page.turn_to(["zones"], 0)
    return page


def test_a_path_never_leads_outside(folder, tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    for path in ("../../private.png", tmp_path / "private.png", "link.png"):
        write_files(folder, keep=KEEP % path)
        with pytest.raises(GmkitError, match="leads outside"):
            gmkit.start("keep")


def test_a_session_outlives_the_file_and_its_log_stays_small(folder):
    session = gmkit.start("keep")
    (folder / "ward.png").unlink()
    page = TablePage(gmkit.resume(session.path))
    page.session.do("show", what="image")
    assert Image.open(BytesIO(pictures.read_copy(shown_key(page.session)))).size == (40, 30)
    assert "Bring in changes" not in page.html()
    assert session.scenario.model_dump()["zones"][0]["image"] == "ward.png"


def test_a_printed_page_has_the_pictures_inside_it(folder):
    page = editor(folder / "keep.yaml").press(call(Editor.on_print)).content.decode()
    assert page.count('src="data:image/jpeg;base64,') == 1
    assert "<figcaption>Ward</figcaption>" in page


def test_a_portrait_goes_on_with_the_party(folder):
    write_files(
        folder, first="game: rogue-game\nzones: [A]\nparty: {members: [{name: Ada, image: ward.png}]}"
    )
    session = gmkit.start("first")
    (folder / "ward.png").unlink()
    session.do("next_scene", scenario="witchmother")
    session.do("show", what="image", of="Ada")
    assert pictures.read_copy(shown_key(session))


def test_a_missing_picture_is_pointed_out_and_does_not_stop_play(folder):
    (folder / "ward.png").unlink()
    assert [remark.line for remark in catalog.check("keep").remarks] == [6]
    session = gmkit.start("keep")
    assert "Missing" in TablePage(session).html()
    with pytest.raises(GmkitError, match="was not found"):
        session.do("show", what="image")


def test_a_picture_is_scaled_once_and_never_for_the_lobby(folder, monkeypatch):
    scaled, clean_copy = [], pictures.clean_copy
    monkeypatch.setattr(pictures, "clean_copy", lambda *args: scaled.append(args[1]) or clean_copy(*args))
    assert "Keep" in open_page("").html()
    assert scaled == []
    page = editor(folder / "keep.yaml")
    drop(page, picture(color="blue"), "image")
    presses(page, call(Editor.on_play), SAVE, call(Editor.on_play))
    assert scaled == ["My Map.png", "ward.png"]


def test_an_included_picture_is_found_from_its_own_file_and_travels_too(folder, home):
    write_files(folder / "shared", beasts="guards: [{name: Dog, image: dog.png}]")
    (folder / "shared" / "dog.png").write_bytes(picture((20, 20), "blue"))
    write_files(folder, keep=KEEP % "ward.png" + "include: [shared/beasts.yaml]\n")
    assert kept(gmkit.load("keep").guards[0].image).size == (20, 20)
    name, content, _ = editor(folder / "keep.yaml").press(call(Editor.on_download))
    assert name == "keep.zip"
    shutil.rmtree(home)
    presses(upload(name, content), SAVE)
    scenario = gmkit.load("keep")
    assert [kept(each.image).size for each in (*scenario.zones, *scenario.guards)] == [(40, 30), (20, 20)]
    assert "# for now" in (folder / "keep.yaml").read_text("utf-8")


def test_a_part_copied_from_another_folder_brings_its_picture(folder):
    write_files(folder / "winter", other="game: rogue-game\ntitle: Other\nparty: {}\nzones: [Gate]\n")
    page = editor(folder / "winter" / "other.yaml")
    presses(page, call(Editor.on_pick, ["zones"], "scenarios/keep.yaml", "Ward"), SAVE)
    assert kept(gmkit.load("other").zones[1].image).size == (40, 30)


def test_a_picture_dropped_on_a_bundled_scenario_goes_in_the_gms_copy(home):
    page = editor(catalog.locate("witchmother"))
    drop(page, picture(), "zones", 0, "image")
    presses(page, SAVE)
    assert page.draft.file.is_relative_to(home)
    assert gmkit.load(page.draft.file).zones[0].image.startswith("pictures/my-map-")


def test_a_zip_gives_only_the_pictures_that_its_scenario_names(home):
    members = {"keep/keep.yaml": KEEP % "../ward.png", "ward.png": picture(), "other.png": picture()}
    page = upload("keep.zip", zipped(**members))
    assert [path.name[:5] for path in (home / "scenarios" / "pictures").iterdir()] == ["ward-"]
    assert page.draft.now.faults == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"not a zip", "not a ZIP file"),
        (zipped(a="b"), "exactly one scenario"),
        (zipped(**{"a.yaml": "game: chess"}), "Fix a.yaml first"),
    ],
    ids=["no zip", "no scenario", "a fault"],
)
def test_a_bad_zip_is_refused(content, message):
    assert message in upload("keep.zip", content).notice
