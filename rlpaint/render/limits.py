"""What one sketch may use. Each limit is well above what real sketches need."""

SECONDS = 60.0
MEMORY = 1024 * 2**20  # bytes by which a browser may grow during one sketch
CANVAS_SIDE = 3200  # pixels, after pixelDensity; a canvas this large takes about 700 MB
PRINT_SIDE = 8000  # pixels of an exported picture, which is enlarged from such a canvas
SKETCH_CHARACTERS = 200_000  # not counting what is linked from the library
REPLY_CHARACTERS = 1_000_000
FILE_BYTES = 5_000_000  # an exported page holds both libraries, and its sketch twice
