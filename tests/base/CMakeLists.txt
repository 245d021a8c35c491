tama_test(base)
