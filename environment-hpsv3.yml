# HPSv3's server alone. The package pins transformers 4.45.2, beside which no TRL with GRPO can be installed.
name: rlpaint-hpsv3
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pytorch>=2.6,<2.15  # conda picks the CUDA build where it finds a driver
  - torchvision
  - pip
  - pip:
      - hpsv3==1.0.0
      - peft==0.13.2
      - trl==0.11.4
      - matplotlib  # these three are imported without being declared
      - rich
      - tensorboard
