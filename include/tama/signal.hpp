// Signal functions: actors written as functions of time that switch on events. Each is a plain
// value, so a game built on them can be copied and rewound like any other.
#pragma once

#include <tama/signal/behaviour.hpp>
#include <tama/signal/calculus.hpp>
#include <tama/signal/collection.hpp>
#include <tama/signal/event.hpp>
#include <tama/signal/function.hpp>
#include <tama/signal/memory.hpp>
#include <tama/signal/switch.hpp>
#include <tama/signal/timers.hpp>
