tama_sources(tama_core
  bullets.cpp compiler.cpp document.cpp drawing.cpp expression.cpp pool.cpp queries.cpp runner.cpp
  world.cpp
  SEPARATE kernels.cpp)
