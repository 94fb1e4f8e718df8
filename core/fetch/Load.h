#pragma once

#include "base/Clock.h"
#include "fetch/Freshness.h"
#include "parse/ContentType.h"
#include "url/IpAddress.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cw {

/// A whole transfer may take this many times the time-out.
inline constexpr int wholeTransferFactor = 20;

/// A longer Retry-After counts as this. Some servers send a timestamp in place of a duration.
inline constexpr Seconds maxRetryAfter = std::chrono::hours(24);

/// What lets a server answer "not modified".
struct Validators {
    std::string etag;
    std::string lastModified;

    bool operator==(const Validators &) const = default;
};

/// What one origin is sent to let the crawl in. It never leaves memory.
struct Login {
    std::string origin;
    std::string user;
    std::string password;
    /// With the user's Kerberos ticket.
    bool negotiates = false;
    bool allowsPlaintextFtp = false;
    std::vector<std::string> headers;
    /// Lines of a cookies.txt file.
    std::vector<std::string> cookies;

    bool operator==(const Login &) const = default;
};

/// What a page in the browser adds to a request of its own.
struct ScriptParts {
    std::string method;
    std::vector<std::string> headers;
    std::string body;
};

/// One request. Redirects are not followed. Answers from ftp, smb and file URLs are put in HTTP's terms.
struct LoadJob {
    enum class Body {
        Page,  ///< Kept if it can be parsed. One over the limit fails.
        Whole, ///< Kept whatever its type. One over the limit fails.
        Unwanted,
        NotAsked, ///< The request is a HEAD.
        Prefix,   ///< Kept whatever its type, up to the limit.
    };

    std::string url;
    /// Where to connect. The name is never looked up again, so the address that was checked is the one that is used.
    std::optional<IpAddress> address;
    /// Used if there is no address.
    std::string proxy;
    Validators validators;
    Body body = Body::Page;
    size_t maxBodyBytes = 0;
    Seconds timeout{0};
    /// A connection that was kept open may have died without notice.
    bool needsNewConnection = false;

    /// Read only while the job is being started.
    const Login *login = nullptr;
    /// Trusted besides the system's authorities.
    std::string companyCaFile;
    /// If set, the server's certificate must have this key, and nothing else about it is checked.
    std::string pinnedKey;
    std::optional<ScriptParts> script;

    /// For a successful response.
    static bool wants(Body kind, const ContentType &type, std::string_view beginning)
    {
        // Too few bytes to tell are no reason to drop the rest.
        constexpr size_t tellingBytes = 64;
        if (kind != Body::Page)
            return kind == Body::Whole || kind == Body::Prefix;
        return type.format() != Format::Unsupported || beginsAsDocument(beginning) ||
               (beginning.size() < tellingBytes && (beginning.starts_with('P') || beginning.starts_with('%')));
    }
};

/// A request in flight.
struct LoadProgress {
    std::string url;
    Milliseconds elapsed{0};
    int64_t bytes = 0;
    int status = 0; ///< 0 until the response begins.
};

enum class LoadFailure {
    None,
    Connect,     ///< The request was never sent.
    Certificate, ///< Likewise, and trying again cannot help.
    Timeout,
    Broken,    ///< Reset, cut off or garbled.
    Truncated, ///< The transfer has ended before its compressed stream.
    TooLarge,
    Browser,          ///< It could not render the page.
    RenderIncomplete, ///< A request of the rendered page to its own site has failed.
    Cancelled,
};

struct LoadResult {
    LoadFailure failure = LoadFailure::None;
    std::string error;

    int status = 0;
    ContentType type;
    std::string location;
    Validators validators;
    CacheHeaders cache;
    std::string robotsTags; ///< One header per line.
    Seconds retryAfter{0};
    /// Only of a successful response, decompressed.
    std::string body;

    Clock::duration elapsed{};
    /// Of a body that was not kept; 0 if that is unknown.
    int64_t unreadSize = 0;
    /// Only for a script's request.
    std::vector<std::pair<std::string, std::string>> headers;
    /// The body is what the browser made of the page.
    bool isRendered = false;
    /// The status line and headers as received, without those that may hold a secret. Empty unless it is HTTP.
    std::string head;
    /// In place of the body: what a remote worker has made of it.
    std::string digested;
    /// It has failed with no sign from any other machine, not even a refusal, so the network may be to blame.
    bool isSilence = false;
    /// The server has asked for HTTP authentication.
    bool wasChallenged = false;
    /// Of a rendered page: a request for its own data or scripts that robots.txt or a 4xx status has refused.
    std::string refusedResource;
};

using LoadCompletion = std::function<void(LoadResult &&)>;

} // namespace cw
