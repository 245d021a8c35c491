namespace tama {}
