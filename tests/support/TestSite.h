#pragma once

#include "base/Clock.h"

#include <QMap>
#include <QStringList>

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace cw::test {

struct HttpRequest {
    QString method;
    QString target;
    /// Names in lower case.
    QMap<QString, QString> headers;
    QByteArray body;
    /// How many requests for this target came before.
    int earlier = 0;
    int status = 0;
    TimePoint received;
    /// Just before the response is written, so a gap measured from here is never too short.
    TimePoint answered;
};

struct HttpResponse {
    enum class Delivery {
        Whole,
        CutOff,
        Stall,
        Endless,
        Trickle,
        HangUp,
        /// Cut off, with a TCP reset.
        Reset,
        /// The body is all that is sent.
        Raw,
        EndlessRaw,
    };

    int status = 200;
    QByteArray body;
    QByteArray type = "text/html";
    QByteArrayList headers;
    Milliseconds delay{0};
    Delivery delivery = Delivery::Whole;
};

/// A page with a title, some text and a link to each target.
HttpResponse page(const QString &text, const QStringList &links = {});
/// `prefix` + 1 up to `prefix` + count.
QStringList numbered(const QString &prefix, int count);
HttpResponse plainText(const QByteArray &text);
HttpResponse redirect(const QString &location, int status = 302);

/// A real HTTP/1.1 server on loopback, on threads of its own. It gives ETags, honours them, and logs every request.
class TestSite
{
public:
    using Handler = std::function<HttpResponse(const HttpRequest &)>;

    /// The target under which an attempt at TLS is answered, in plain http.
    static constexpr const char *handshake = "handshake";

    explicit TestSite(const char *address = "127.0.0.1");
    ~TestSite();

    /// `host` is for names that a test resolves to this server.
    QString url(const QString &target = "/", const QString &host = {}) const;

    void serve(const QString &target, const HttpResponse &response);
    void serve(const QString &target, Handler handler);
    /// For every target that has no handler of its own, except /robots.txt. The default answers 404.
    void serveOthers(Handler handler);
    /// "/" and "/1" up to `count` pages in all, as a binary tree. Page n has the word "wordN".
    void serveTree(int count, Milliseconds delay = {});

    /// "/" links to `prefix` + 1 up to `prefix` + count.
    void serveList(const QString &prefix, int count, Milliseconds delay = {});

    /// While closed, connections are refused, and the port stays reserved.
    void close();
    void reopen();
    /// While it is silent, every packet to it is dropped, as on a network that has gone.
    void setSilent(bool isSilent);

    /// Without those for /robots.txt.
    std::vector<HttpRequest> pageRequests() const;
    /// Sorted.
    QStringList pageTargets() const;
    int requestCount(const QString &target) const;
    int mostInFlight() const;
    /// From a response to the next page request.
    Milliseconds smallestGap() const;
    void clearLog();

private:
    void acceptConnections();
    void converse(int socket);
    bool answer(int socket, HttpRequest request);
    bool deliver(int socket, const HttpResponse &response);
    void sleepUnlessClosed(Milliseconds duration);

    const QString m_address;
    uint16_t m_port = 0;
    int m_listener = -1;
    std::thread m_acceptor;

    mutable std::mutex m_mutex;
    std::condition_variable m_closing;
    bool m_isClosed = true;
    std::list<std::thread> m_conversations;
    std::list<int> m_sockets;
    QMap<QString, Handler> m_handlers;
    Handler m_others;
    QMap<QString, int> m_counts;
    std::vector<HttpRequest> m_log;
    int m_inFlight = 0;
    int m_mostInFlight = 0;
};

} // namespace cw::test
