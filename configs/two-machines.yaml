# Launch on each machine, with its --machine_rank and the first one's --main_process_ip.
# The run's folder must be on a disk that both share.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
mixed_precision: bf16
num_machines: 2
num_processes: 8  # in all
main_process_port: 29500
rdzv_backend: static
same_network: true
