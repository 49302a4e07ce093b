"""What boards and pages share: controls, drawings, the stylesheet and the one widget that shows them."""
