#pragma once

#include "fetch/HttpClient.h"

namespace cw {

/// HttpClient::start() for an ftp URL. A folder gives a page of links, and one without its final slash a redirect.
void startFtp(HttpClient &client, HttpSession &session, const LoadJob &job, LoadCompletion done);

} // namespace cw
