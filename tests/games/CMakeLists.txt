tama_add_folders(.)
