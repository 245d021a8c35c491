tama_test(content)
