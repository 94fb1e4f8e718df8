#pragma once

#include <curl/curl.h>
#include <string>

namespace cw {

/// Has the handle trust the authorities in this file, or the system's if it is empty. The string must outlive it.
///
/// libcurl would read the file for each multi handle, which takes as long as thirty handshakes. Here it is read once.
void trustAuthorities(CURL *easy, const std::string &caFile);

} // namespace cw
