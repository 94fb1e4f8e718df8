#include "fetch/Transfer.h"

#include "base/Ascii.h"
#include "fetch/FileSystem.h"
#include "url/Percent.h"

#include <charconv>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace cw {

namespace {

constexpr size_t longestJoinedHeader = 4096;
constexpr size_t longestHead = size_t(32) * 1024;
constexpr size_t mostHeadBytes = size_t(256) * 1024;
// Reading this much of an unwanted body costs less than a new connection.
constexpr size_t mostDiscarded = size_t(64) * 1024;
// Content-Length is only a claim, so it reserves no more than this.
constexpr curl_off_t mostReserved = 8 << 20;

/// A validator goes back into a request header, so one with control characters is dropped.
std::string_view asValidator(std::string_view value)
{
    constexpr size_t longest = 1024;
    return value.size() > longest || ascii::controls.occursIn(value) ? std::string_view() : value;
}

/// Either a number of seconds or a date.
Seconds parseRetryAfter(std::string_view value)
{
    int64_t seconds = maxRetryAfter.count();
    if (value.empty() || ascii::digits.skip(value) < value.size())
        seconds = curl_getdate(std::string(value).c_str(), nullptr) - time(nullptr);
    else
        std::from_chars(value.data(), value.data() + value.size(), seconds);
    return Seconds(std::clamp<int64_t>(seconds, 0, maxRetryAfter.count()));
}

bool mayHoldSecret(std::string_view headerName)
{
    constexpr std::string_view parts[] = {"cookie",   "auth", "token", "session", "secret",
                                          "password", "key",  "csrf",  "xsrf",    "jwt"};
    // These are in nearly every response.
    for (const std::string_view harmless :
         {"Date", "Server", "Content-Type", "Content-Length", "Connection", "Last-Modified", "ETag", "Accept-Ranges"}) {
        if (ascii::equalsIgnoringCase(headerName, harmless))
            return false;
    }
    const std::string name = ascii::lowered(headerName);
    return std::ranges::any_of(parts, [&name](std::string_view part) { return name.contains(part); });
}

void append(Handle<curl_slist, curl_slist_free_all> &list, const std::string &line)
{
    list.reset(curl_slist_append(list.release(), line.c_str()));
}

} // namespace

Transfer::Transfer(HttpSession &session, const LoadJob &job, ByteBudget &budget)
    : m_session(session), m_login(session.stateFor(job)), m_handle(session.takeHandle(job)), m_url(job.url),
      m_isPlain(HttpSession::isPlain(job)), m_isFtp(job.url.starts_with("ftp:")),
      m_keepsHeaders(job.script.has_value()), m_bodyKind(job.body), m_maxBodyBytes(job.maxBodyBytes),
      m_timeout(job.timeout), m_budget(budget), m_lease(budget)
{
    if (!job.validators.etag.empty())
        append(m_headers, "If-None-Match: " + job.validators.etag);
    if (!job.validators.lastModified.empty())
        append(m_headers, "If-Modified-Since: " + job.validators.lastModified);
    if (job.login) {
        for (const std::string &header : job.login->headers)
            append(m_headers, header);
    }
    if (job.address)
        append(m_connectTo, "::" + job.address->toHost() + ":");

    const curl_write_callback onHeader = [](char *data, size_t, size_t size, void *self) -> size_t {
        auto *transfer = static_cast<Transfer *>(self);
        transfer->readHeader({data, size});
        transfer->m_headBytes += size;
        return transfer->m_headBytes <= mostHeadBytes ? size : CURL_WRITEFUNC_ERROR;
    };
    const curl_write_callback onBody = [](char *data, size_t, size_t size, void *self) -> size_t {
        auto *transfer = static_cast<Transfer *>(self);
        if (transfer->beginsToAwaitMemory())
            return CURL_WRITEFUNC_PAUSE;
        return transfer->decodeBody({data, size}) ? size : CURL_WRITEFUNC_ERROR;
    };
    const curl_prereq_callback onConnected = [](void *self, char *, char *, int, int) {
        static_cast<Transfer *>(self)->m_connected = true;
        return CURL_PREREQFUNC_OK;
    };

    // libcurl keeps an HTTP/2 connection after a time-out, so the kernel must tell it when one has died.
    const curl_sockopt_callback onSocket = [](void *self, curl_socket_t socket, curlsocktype) {
        const auto patience = int(Milliseconds(2 * static_cast<Transfer *>(self)->m_timeout).count());
        setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &patience, sizeof patience);
        return CURL_SOCKOPT_OK;
    };

    CURL *const easy = handle();
    curl_easy_setopt(easy, CURLOPT_URL, job.url.c_str());
    curl_easy_setopt(easy, job.body == LoadJob::Body::NotAsked ? CURLOPT_NOBODY : CURLOPT_HTTPGET, 1L);
    if (job.script)
        addScriptParts(*job.script);
    if (m_isFtp)
        curl_easy_setopt(easy, CURLOPT_FILETIME, 1L);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, m_headers.get());
    curl_easy_setopt(easy, CURLOPT_CONNECT_TO, m_connectTo.get());
    curl_easy_setopt(easy, CURLOPT_FRESH_CONNECT, long(job.needsNewConnection));
    curl_easy_setopt(easy, CURLOPT_PROXY, job.address ? "" : job.proxy.c_str());
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, m_errorText);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, onHeader);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, onBody);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
    curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, onConnected);
    curl_easy_setopt(easy, CURLOPT_PREREQDATA, this);
    curl_easy_setopt(easy, CURLOPT_SOCKOPTFUNCTION, onSocket);
    curl_easy_setopt(easy, CURLOPT_SOCKOPTDATA, this);
}

void Transfer::addScriptParts(const ScriptParts &script)
{
    for (const std::string &header : script.headers)
        append(m_headers, header);
    if (script.method != "POST") {
        curl_easy_setopt(handle(), CURLOPT_CUSTOMREQUEST, script.method.c_str());
        curl_easy_setopt(handle(), CURLOPT_NOBODY, long(script.method == "HEAD"));
        return;
    }
    curl_easy_setopt(handle(), CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(script.body.size()));
    curl_easy_setopt(handle(), CURLOPT_COPYPOSTFIELDS, script.body.data());
}

Transfer::~Transfer()
{
    curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, nullptr);
    if (m_isPlain)
        m_session.returnHandle(std::move(m_handle));
}

bool Transfer::isOverdue(TimePoint now) const
{
    if (m_awaitsMemorySince)
        return false;
    return m_stoppedAs || now - m_lastProgress > m_timeout ||
           now - m_started > wholeTransferFactor * m_timeout + m_awaitedMemory;
}

bool Transfer::beginsToAwaitMemory()
{
    constexpr size_t smallBody = size_t(1) << 20;
    if (m_result.body.size() < smallBody || m_mayOverspend || !m_budget.isOverspent())
        return false;
    m_awaitsMemorySince = Clock::now();
    return true;
}

void Transfer::goOn(bool mayOverspend)
{
    m_mayOverspend = mayOverspend;
    m_lastProgress = Clock::now();
    m_awaitedMemory += m_lastProgress - std::exchange(m_awaitsMemorySince, std::nullopt).value_or(m_lastProgress);
    // This delivers what libcurl has put aside. If we stop the transfer over that, isOverdue() ends it.
    curl_easy_pause(handle(), CURLPAUSE_CONT);
}

void Transfer::readHeader(std::string_view line)
{
    if (m_isFtp) {
        m_lastFtpReply = ascii::lowered(line);
        m_lastProgress = Clock::now();
        return;
    }
    m_isHeadWhole = (m_isHeadWhole && !line.starts_with("HTTP/")) || ascii::trimmed(line).empty();
    if (line.starts_with("HTTP/")) {
        // Whatever came before was an interim response.
        m_result = {};
        m_contentCodings.clear();
        m_result.head.reserve(512);
        m_result.head.append(ascii::trimmed(line)).append("\r\n");
        m_lastProgress = Clock::now();
        ascii::takeWord(line);
        const std::string_view code = ascii::takeWord(line);
        std::from_chars(code.data(), code.data() + code.size(), m_result.status);
        return;
    }
    const std::string_view name = ascii::takeUntil(line, ':');
    const std::string_view value = ascii::trimmed(line);
    const auto is = [name](std::string_view known) { return ascii::equalsIgnoringCase(name, known); };
    // A line that begins with a space continues the header before it, which may be a secret one.
    if (!value.empty() && ascii::whitespace.skip(name) == 0 && m_result.head.size() < longestHead &&
        !mayHoldSecret(name))
        m_result.head.append(name).append(": ").append(value).append("\r\n");
    if (m_keepsHeaders && !value.empty())
        m_result.headers.emplace_back(ascii::lowered(name), value);
    if (is("content-type"))
        m_result.type = ContentType::parse(value);
    else if (is("content-encoding"))
        m_contentCodings.append(value).append(1, ',');
    else if (is("etag"))
        m_result.validators.etag = asValidator(value);
    else if (is("last-modified"))
        m_result.validators.lastModified = asValidator(value);
    else if (is("location") && m_result.location.empty())
        m_result.location = value;
    else if (is("retry-after"))
        m_result.retryAfter = parseRetryAfter(value);
    else if (is("x-robots-tag") && m_result.robotsTags.size() < longestJoinedHeader)
        m_result.robotsTags.append(value).append(1, '\n');
    else if (is("cache-control") && m_result.cache.cacheControl.size() < longestJoinedHeader)
        m_result.cache.cacheControl.append(value).append(1, ',');
    else if (is("expires"))
        m_result.cache.expires = value;
    else if (is("date"))
        m_result.cache.date = value;
    else if (is("age"))
        m_result.cache.age = value;
}

bool Transfer::beginBody(std::string_view beginning)
{
    if (m_isFtp) {
        m_result.status = 200;
        m_result.type =
            m_url.ends_with('/') ? ContentType{"text/plain"} : typeOfFile(percent::decoded(m_url), beginning);
    }
    // A script reads the body of an error too.
    m_keepsBody =
        (m_result.status / 100 == 2 || m_keepsHeaders) && LoadJob::wants(m_bodyKind, m_result.type, beginning);
    curl_off_t announced = -1;
    curl_easy_getinfo(handle(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &announced);
    if (announced <= 0)
        return true;
    if (!m_keepsBody)
        m_result.unreadSize = announced;
    if (!m_keepsBody && size_t(announced) > mostDiscarded)
        m_stoppedAs = LoadFailure::None;
    else if (m_keepsBody && m_bodyKind != LoadJob::Body::Prefix && size_t(announced) > m_maxBodyBytes)
        m_stoppedAs = LoadFailure::TooLarge;
    else if (m_keepsBody)
        m_result.body.reserve(size_t(std::min(announced, mostReserved)));
    return !m_stoppedAs;
}

bool Transfer::decodeBody(std::string_view bytes)
{
    if (!m_contentCodings.empty())
        m_decoder = ContentDecoder::create(std::exchange(m_contentCodings, {}),
                                           [this](std::string_view decoded) { return readBody(decoded); });
    if (!m_decoder)
        return readBody(bytes);
    m_lastProgress = Clock::now();
    m_decoderState = m_decoder->decode(bytes);
    return m_decoderState != ContentDecoder::State::Corrupt && m_decoderState != ContentDecoder::State::Stopped;
}

bool Transfer::readBody(std::string_view bytes)
{
    if (m_stoppedAs || (m_received == 0 && !beginBody(bytes)))
        return false;
    m_lastProgress = Clock::now();
    m_received += bytes.size();
    if (m_keepsBody) {
        m_result.body += bytes.substr(0, m_maxBodyBytes - m_result.body.size());
        m_lease.resize(m_result.body.size());
    }
    if (m_received > (m_keepsBody ? m_maxBodyBytes : mostDiscarded))
        m_stoppedAs = m_keepsBody && m_bodyKind != LoadJob::Body::Prefix ? LoadFailure::TooLarge : LoadFailure::None;
    return !m_stoppedAs;
}

/// Puts an ftp server's answer into the result, in HTTP's terms. Returns what remains of the failure.
CURLcode Transfer::translateFtp(CURLcode code)
{
    curl_off_t modified = -1;
    if (curl_easy_getinfo(handle(), CURLINFO_FILETIME_T, &modified) == CURLE_OK && modified > 0)
        m_result.validators.lastModified = toHttpDate(WallTime(Seconds(modified)));
    if (code == CURLE_OK && m_received == 0)
        beginBody({});
    if (code != CURLE_LOGIN_DENIED && code != CURLE_REMOTE_FILE_NOT_FOUND && code != CURLE_REMOTE_ACCESS_DENIED &&
        code != CURLE_FTP_COULDNT_RETR_FILE && !m_lastFtpReply.starts_with("421"))
        return code;
    const bool isDenied = m_lastFtpReply.contains("denied") || m_lastFtpReply.contains("failed to open");
    m_result.status = m_lastFtpReply.starts_with('4') ? 503 : code == CURLE_LOGIN_DENIED ? 401 : isDenied ? 403 : 404;
    return CURLE_OK;
}

LoadFailure Transfer::failureOf(CURLcode code) const
{
    if (m_stoppedAs)
        return *m_stoppedAs;
    switch (code) {
    case CURLE_OK: return LoadFailure::None;
    case CURLE_ABORTED_BY_CALLBACK: return LoadFailure::Cancelled;
    case CURLE_USE_SSL_FAILED:
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_PINNEDPUBKEYNOTMATCH:
    case CURLE_SSL_CACERT_BADFILE: return LoadFailure::Certificate;
    // Also when a kept connection turned out dead and no new one could be made.
    case CURLE_COULDNT_CONNECT: return LoadFailure::Connect;
    default: break;
    }
    if (!m_connected)
        return LoadFailure::Connect;
    return code == CURLE_OPERATION_TIMEDOUT ? LoadFailure::Timeout : LoadFailure::Broken;
}

std::string Transfer::describeError(CURLcode code) const
{
    // libcurl calls one header line of over 100 KiB a lack of memory.
    if (m_headBytes > mostHeadBytes || (code == CURLE_OUT_OF_MEMORY && m_received == 0))
        return "its headers are too large";
    if (m_decoderState == ContentDecoder::State::Corrupt)
        return "its body does not have the content encoding that it declares";
    if (m_result.failure == LoadFailure::Truncated)
        return "its compressed body is truncated";
    if (code == CURLE_USE_SSL_FAILED)
        return "the ftp server offers no TLS, so the password was not sent. To allow that, set allowPlaintextFtp in "
               "hosts";
    return m_errorText[0] ? m_errorText : curl_easy_strerror(code);
}

bool Transfer::isSilence(CURLcode code) const
{
    long number = 0;
    if (code == CURLE_COULDNT_CONNECT) {
        curl_easy_getinfo(handle(), CURLINFO_OS_ERRNO, &number);
        return number != ECONNREFUSED;
    }
    if (code == CURLE_OPERATION_TIMEDOUT) {
        curl_easy_getinfo(handle(), CURLINFO_NUM_CONNECTS, &number);
        return !m_connected || (number == 0 && m_result.status == 0);
    }
    return code == CURLE_COULDNT_RESOLVE_PROXY;
}

LoadProgress Transfer::progress(TimePoint now) const
{
    long status = 0;
    curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
    // A reused handle reports its last response until it has begun on this one.
    return {m_url, std::chrono::round<Milliseconds>(now - m_started), int64_t(m_received),
            m_connected ? int(status) : 0};
}

LoadResult Transfer::finish(CURLcode code)
{
    m_result.elapsed = Clock::now() - m_started;
    if (m_isFtp)
        code = translateFtp(code);
    // libcurl takes a connection that closes amid the headers for an empty page.
    else if (code == CURLE_OK && !m_isHeadWhole)
        code = CURLE_PARTIAL_FILE;
    if (!m_keepsBody && m_result.unreadSize == 0 && !m_stoppedAs)
        m_result.unreadSize = int64_t(m_received);
    if (long offered = 0;
        m_login && curl_easy_getinfo(handle(), CURLINFO_HTTPAUTH_AVAIL, &offered) == CURLE_OK && offered != 0) {
        m_login->usesBasic = offered == long(CURLAUTH_BASIC);
        m_result.wasChallenged = true;
    }
    const bool isCorrupt = m_decoderState == ContentDecoder::State::Corrupt;
    // The status of a redirect or an error stands, whatever has become of its body.
    const bool needsBody = m_keepsBody || (m_received == 0 && m_result.status / 100 == 2);
    m_result.failure = isCorrupt && !needsBody ? LoadFailure::None : failureOf(code);
    if (code == CURLE_OK && needsBody && !m_stoppedAs && m_decoderState == ContentDecoder::State::Incomplete)
        m_result.failure = LoadFailure::Truncated;
    if (m_result.failure != LoadFailure::None) {
        m_result.error = describeError(code);
        m_result.isSilence = isSilence(code);
        m_result.body = std::string();
    }
    return std::move(m_result);
}

} // namespace cw
