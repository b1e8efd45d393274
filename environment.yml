# The laptop environment. Python dependencies are stated in pyproject.toml;
# this file adds what pip cannot give: Python, Node.js and a CPU-only PyTorch.
# GPUs use environment-gpu.yml, and the HPSv3 server environment-hpsv3.yml.
name: rlpaint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - nodejs>=20
  - pytorch-cpu>=2.13,<2.15
  - pip
  - pip:
      - -e .[dev]
