#include "foxtrot.hpp"

int main(int argc, char** argv) { return tama::run<foxtrot::Game>(argc, argv); }
