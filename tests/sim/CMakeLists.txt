tama_test(sim EXCEPT misuse.cpp LIBRARIES tama::tama)
tama_add_folders(.)

# Each misuse must fail to compile, with our own message.
function(tama_misuse_test name message)
  add_test(NAME Misuse.${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${name}
    "-I${PROJECT_SOURCE_DIR}/include" "${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp")
  set_tests_properties(Misuse.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${message}")
endfunction()
tama_misuse_test(DRAW_NOT_CONST "error[^\n]*a game needs `void draw")
tama_misuse_test(NOT_COPYABLE "error[^\n]*a game must be copyable")
tama_misuse_test(INSPECT_NOT_CONST "error[^\n]*write `void inspect")
tama_misuse_test(SCORE_NOT_CONST "error[^\n]*write `int score")
tama_misuse_test(INFO_NOT_STATIC "error[^\n]*write `static constexpr tama::Info")
