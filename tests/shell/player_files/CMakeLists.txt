tama_test(store
  disk_faults.cpp
  interruption_test.cpp
  replacing_file_test.cpp
  scores_test.cpp
  settings_test.cpp)
# Sends these calls through disk_faults.cpp.
target_link_options(store_test PRIVATE
  LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=remove)
