#pragma once

#include "base/Handle.h"
#include "fetch/Load.h"

#include <curl/curl.h>

#include <list>
#include <string>
#include <vector>

namespace cw {

using EasyHandle = Handle<CURL, curl_easy_cleanup>;

/// One crawl's identity on the web: its cookies, its TLS sessions, and the curl handles that are set up with them.
class HttpSession
{
public:
    /// An empty `caFile` means the system's certificates.
    HttpSession(std::string userAgent, std::string caFile);

    void setUserAgent(std::string userAgent) { m_userAgent = std::move(userAgent); }
    /// Lines of a cookies.txt file. Those of logins are not among them.
    std::string cookies() const;
    void addCookies(std::string_view lines);

    /// A login's own cookies, so that they reach no other origin, and what its server has asked for.
    struct LoginState {
        Login login;
        Handle<CURLSH, curl_share_cleanup> share;
        /// Once it is known, a request need not be refused first.
        bool usesBasic = false;
    };

    /// Null without a login.
    LoginState *stateFor(const LoadJob &job);
    /// Only plain requests share handles, so nothing that another has set or learnt can reach the wrong server.
    static bool isPlain(const LoadJob &job);
    EasyHandle takeHandle(const LoadJob &job);
    void returnHandle(EasyHandle handle) { m_idle.push_back(std::move(handle)); }

private:
    EasyHandle newHandle(CURLSH *share) const;
    EasyHandle handleFor(const LoadJob &job);

    std::string m_userAgent;
    std::string m_caFile;
    Handle<CURLSH, curl_share_cleanup> m_share;
    std::list<LoginState> m_logins;
    std::vector<EasyHandle> m_idle;
};

} // namespace cw
