#include "audio/jukebox.hpp"

int main(int argc, char** argv) { return tama::run<tama::test::Jukebox>(argc, argv); }
