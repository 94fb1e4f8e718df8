#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// The host parser of the WHATWG URL Standard, section 3.5, for special schemes. Returns the serialised host.
std::optional<std::string> parseHost(std::string_view input);

/// The name under which politeness and ranges know a host: no leading "www." and no final dot.
std::string_view siteName(std::string_view host);

/// What stands for the host of file URLs.
inline constexpr std::string_view localSite = "local-files";

/// By the Public Suffix List. An address, or a name that is itself a suffix, is its own domain.
std::string registrableDomain(std::string_view host);

/// Whether the name ends in a suffix that is on the Public Suffix List, unlike "wiki" or "db.internal".
bool hasPublicSuffix(std::string_view host);

} // namespace cw
