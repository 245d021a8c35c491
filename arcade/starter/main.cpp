#include "game.hpp"

int main(int argc, char** argv) { return tama::run<Game>(argc, argv); }
