tama_test(collision)
