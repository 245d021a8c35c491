tama_test(platform LIBRARIES disk_faults)
