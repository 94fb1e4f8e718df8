#pragma once

#include "base/ByteBudget.h"
#include "fetch/HttpSession.h"
#include "fetch/Load.h"
#include "net/http/ContentDecoder.h"

namespace cw {

/// One request in flight: sets up a curl handle for a job, and collects the response.
class Transfer
{
public:
    Transfer(HttpSession &session, const LoadJob &job, ByteBudget &budget);
    ~Transfer();
    Transfer(const Transfer &) = delete;
    Transfer &operator=(const Transfer &) = delete;

    CURL *handle() const { return m_handle.get(); }
    const HttpSession &session() const { return m_session; }
    bool isOverdue(TimePoint now) const;
    LoadProgress progress(TimePoint now) const;

    /// Large bodies stop growing while the budget is overspent.
    bool awaitsMemory() const { return m_awaitsMemorySince.has_value(); }
    bool mayOverspend() const { return m_mayOverspend; }
    void goOn(bool mayOverspend);

    /// Call once, after the handle has left the multi handle.
    LoadResult finish(CURLcode code);

private:
    using List = Handle<curl_slist, curl_slist_free_all>;

    void readHeader(std::string_view line);
    void addScriptParts(const ScriptParts &script);
    bool beginBody(std::string_view beginning);
    bool decodeBody(std::string_view bytes);
    bool readBody(std::string_view bytes);
    bool beginsToAwaitMemory();
    CURLcode translateFtp(CURLcode code);
    LoadFailure failureOf(CURLcode code) const;
    std::string describeError(CURLcode code) const;
    bool isSilence(CURLcode code) const;

    HttpSession &m_session;
    HttpSession::LoginState *const m_login;
    EasyHandle m_handle;
    List m_headers;
    List m_connectTo;
    char m_errorText[CURL_ERROR_SIZE] = {};

    const std::string m_url;
    const bool m_isPlain;
    const bool m_isFtp;
    const bool m_keepsHeaders;
    const LoadJob::Body m_bodyKind;
    const size_t m_maxBodyBytes;
    const Seconds m_timeout;
    const TimePoint m_started = Clock::now();
    TimePoint m_lastProgress = m_started;

    bool m_connected = false;
    bool m_isHeadWhole = false;
    bool m_keepsBody = false;
    size_t m_headBytes = 0;
    size_t m_received = 0;
    std::string m_contentCodings;
    /// Null unless the body has begun, and has a known coding.
    std::unique_ptr<ContentDecoder> m_decoder;
    std::optional<ContentDecoder::State> m_decoderState;
    std::string m_lastFtpReply;
    /// Set when we end the transfer ourselves.
    std::optional<LoadFailure> m_stoppedAs;
    std::optional<TimePoint> m_awaitsMemorySince;
    Clock::duration m_awaitedMemory{};
    bool m_mayOverspend = false;
    const ByteBudget &m_budget;
    ByteBudget::Lease m_lease;
    LoadResult m_result;
};

} // namespace cw
