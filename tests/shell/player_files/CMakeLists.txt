tama_test(player_files LIBRARIES tama::tama disk_faults)
