#pragma once

#include <map>
#include <string_view>

namespace cw::test {

/// Gives any bytes to one of our parsers, and aborts if what comes out breaks a promise.
using FuzzTarget = void (*)(std::string_view bytes);

const std::map<std::string_view, FuzzTarget> &fuzzTargets();

} // namespace cw::test
