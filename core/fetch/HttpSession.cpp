#include "fetch/HttpSession.h"

#include "base/Ascii.h"
#include "fetch/Authorities.h"
#include "net/http/ContentDecoder.h"

#include <algorithm>

namespace cw {

namespace {

CURLSH *newShare()
{
    CURLSH *const share = curl_share_init();
    curl_share_setopt(share, CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
    curl_share_setopt(share, CURLSHOPT_SHARE, CURL_LOCK_DATA_SSL_SESSION);
    return share;
}

void logIn(CURL *easy, const HttpSession::LoginState &state)
{
    const Login &login = state.login;
    if (login.user.empty() && !login.negotiates)
        return;
    const unsigned long withPassword =
        state.usesBasic ? CURLAUTH_BASIC : CURLAUTH_BASIC | CURLAUTH_DIGEST | CURLAUTH_NTLM;
    curl_easy_setopt(easy, CURLOPT_HTTPAUTH, login.negotiates ? CURLAUTH_NEGOTIATE : withPassword);
    curl_easy_setopt(easy, CURLOPT_USERNAME, login.user.c_str());
    curl_easy_setopt(easy, CURLOPT_PASSWORD, login.password.c_str());
    const bool isAnonymous = ascii::hasWord("anonymous ftp", login.user);
    curl_easy_setopt(easy, CURLOPT_USE_SSL,
                     long(login.allowsPlaintextFtp || isAnonymous ? CURLUSESSL_TRY : CURLUSESSL_CONTROL));
}

} // namespace

HttpSession::HttpSession(std::string userAgent, std::string caFile)
    : m_userAgent(std::move(userAgent)), m_caFile(std::move(caFile)), m_share(newShare())
{
}

std::string HttpSession::cookies() const
{
    curl_slist *list = nullptr;
    curl_easy_getinfo(newHandle(m_share.get()).get(), CURLINFO_COOKIELIST, &list);
    const Handle<curl_slist, curl_slist_free_all> owner(list);
    std::string lines;
    for (; list; list = list->next)
        lines.append(list->data).append(1, '\n');
    return lines;
}

void HttpSession::addCookies(std::string_view lines)
{
    EasyHandle importer = newHandle(m_share.get());
    while (!lines.empty())
        curl_easy_setopt(importer.get(), CURLOPT_COOKIELIST, std::string(ascii::takeUntil(lines, '\n')).c_str());
    returnHandle(std::move(importer));
}

HttpSession::LoginState *HttpSession::stateFor(const LoadJob &job)
{
    if (!job.login)
        return nullptr;
    if (const auto known = std::ranges::find(m_logins, *job.login, &LoginState::login); known != m_logins.end())
        return &*known;
    LoginState &state = m_logins.emplace_back(LoginState{*job.login});
    state.share.reset(newShare());
    const EasyHandle importer = newHandle(state.share.get());
    for (const std::string &cookie : state.login.cookies)
        curl_easy_setopt(importer.get(), CURLOPT_COOKIELIST, cookie.c_str());
    return &state;
}

bool HttpSession::isPlain(const LoadJob &job)
{
    return !job.login && !job.script && job.companyCaFile.empty() && job.pinnedKey.empty() &&
           job.url.starts_with("http");
}

EasyHandle HttpSession::takeHandle(const LoadJob &job)
{
    if (m_idle.empty() || !isPlain(job))
        m_idle.push_back(handleFor(job));
    EasyHandle handle = std::move(m_idle.back());
    m_idle.pop_back();
    curl_easy_setopt(handle.get(), CURLOPT_USERAGENT, m_userAgent.c_str());
    return handle;
}

EasyHandle HttpSession::handleFor(const LoadJob &job)
{
    const LoginState *const state = stateFor(job);
    EasyHandle handle = newHandle(state ? state->share.get() : m_share.get());
    CURL *const easy = handle.get();
    if (state)
        logIn(easy, *state);
    if (!job.pinnedKey.empty()) {
        curl_easy_setopt(easy, CURLOPT_PINNEDPUBLICKEY, job.pinnedKey.c_str());
        curl_easy_setopt(easy, CURLOPT_SSL_VERIFYPEER, 0L);
        curl_easy_setopt(easy, CURLOPT_SSL_VERIFYHOST, 0L);
    } else if (!job.companyCaFile.empty()) {
        char *systemFolder = nullptr;
        curl_easy_getinfo(easy, CURLINFO_CAPATH, &systemFolder);
        curl_easy_setopt(easy, CURLOPT_CAPATH, systemFolder);
        curl_easy_setopt(easy, CURLOPT_CAINFO, job.companyCaFile.c_str());
    } else {
        trustAuthorities(easy, m_caFile);
    }
    if (!job.companyCaFile.empty())
        curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, job.companyCaFile.c_str());
    return handle;
}

EasyHandle HttpSession::newHandle(CURLSH *share) const
{
    EasyHandle handle(curl_easy_init());
    CURL *const easy = handle.get();
    curl_easy_setopt(easy, CURLOPT_SHARE, share);
    curl_easy_setopt(easy, CURLOPT_COOKIEFILE, ""); // Turns cookies on, and reads no file.
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https,ftp");
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, ContentDecoder::acceptedCodings);
    curl_easy_setopt(easy, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(easy, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    // It is allocated for each transfer, and freeing 64 KiB makes glibc sweep its heap.
    curl_easy_setopt(easy, CURLOPT_BUFFERSIZE, 48L * 1024);
    curl_easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    // The job says whether to use a proxy; the environment must not overrule it.
    curl_easy_setopt(easy, CURLOPT_NOPROXY, "");
    // Otherwise, removing a handle waits for the lookup of a proxy's name.
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
    // libcurl walks its whole name cache after every transfer, and we bring our own addresses.
    curl_easy_setopt(easy, CURLOPT_DNS_CACHE_TIMEOUT, 0L);
    return handle;
}

} // namespace cw
