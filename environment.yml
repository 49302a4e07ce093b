name: gmkit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipywidgets>=8.1.5
  - jupyterlab>=4.3
  - matplotlib-base>=3.9
  - numpy>=1.26
  - pandas>=2.2
  - pillow>=10.3
  - voila>=0.5.11,<0.6
  - pip
  - pip:
      - -e .
