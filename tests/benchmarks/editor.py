"""Time from a slider's move to the new picture, in real JupyterLab, and take docs/editor.jpg."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import rlpaint

sys.path.insert(0, str(Path(__file__).parents[1]))
from lab import expect, jupyterlab
from test_editor_lab import Page


def main():
    sketch = next(entry for entry in rlpaint.Store().entries() if entry.program == "hibiscus-pair")
    with tempfile.TemporaryDirectory() as folder, jupyterlab(Path(folder)) as lab:
        lab.write_cells(f"import rlpaint\nrlpaint.Editor({sketch.code!r})")
        lab.open()
        editor, seconds = Page(lab), []
        expect(editor.status).to_have_text("Painted")
        editor.select(sketch.code[sketch.code.index("const") : sketch.code.index(";")])
        editor.knobs.nth(0).fill("#7a8fe0")
        editor.knobs.nth(1).fill("#232a6b")
        start = sketch.code.index("brush.fillBleed")
        editor.select(sketch.code[start : sketch.code.index(";", start)])
        expect(editor.knobs).to_have_count(1)
        for value in range(21, 31):
            began = time.monotonic()
            editor.knobs.fill(str(value / 100))
            lab.page.wait_for_function(
                "document.querySelector('[data-part=status]').textContent == 'Painted'"
            )
            seconds.append(time.monotonic() - began)
        print(f"From slider to picture: median {statistics.median(seconds):.1f} s of {len(seconds)} moves.")
        code = editor.code.input_value()
        editor.select(code[code.index("const") : code.index("brush.fillTexture")])
        editor.compare.click()
        lab.page.locator(".rlpaint-editor").screenshot(
            path=Path(__file__).parents[2] / "docs/editor.jpg", quality=90
        )


if __name__ == "__main__":
    main()
