tama_test(display LIBRARIES tama::tama)
tama_add_folders(.)
