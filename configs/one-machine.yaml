# One process for each GPU, each with a whole copy of the model. Only the LoRA's gradients are exchanged.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
mixed_precision: bf16
num_machines: 1
num_processes: 2
