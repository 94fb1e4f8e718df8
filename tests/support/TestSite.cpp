#include "support/TestSite.h"

#include <arpa/inet.h>
#include <linux/filter.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cw::test {

namespace {

bool sendAll(int socket, const QByteArray &bytes)
{
    return send(socket, bytes.constData(), size_t(bytes.size()), MSG_NOSIGNAL) == bytes.size();
}

void enable(int socket, int level, int option)
{
    const int on = 1;
    setsockopt(socket, level, option, &on, sizeof on);
}

HttpRequest parseHead(const std::string &head)
{
    QStringList lines = QString::fromLatin1(head.c_str()).split("\r\n");
    const QStringList start = lines.takeFirst().split(' ');
    HttpRequest request{.method = start.value(0), .target = start.value(1), .received = Clock::now()};
    for (const QString &line : std::as_const(lines))
        request.headers[line.section(':', 0, 0).toLower()] = line.section(':', 1).trimmed();
    return request;
}

} // namespace

HttpResponse page(const QString &text, const QStringList &links)
{
    QString html = "<!doctype html><title>Page of " + text.left(40).toHtmlEscaped() + "</title><p>" +
                   text.toHtmlEscaped() + "</p>";
    for (const QString &link : links)
        html += "<a href=\"" + link.toHtmlEscaped() + "\"></a>";
    return {.body = html.toUtf8()};
}

QStringList numbered(const QString &prefix, int count)
{
    QStringList targets;
    for (int number = 1; number <= count; ++number)
        targets << prefix + QString::number(number);
    return targets;
}

HttpResponse plainText(const QByteArray &text)
{
    return {.body = text, .type = "text/plain"};
}

HttpResponse redirect(const QString &location, int status)
{
    return {.status = status, .headers = {"Location: " + location.toUtf8()}};
}

TestSite::TestSite(const char *address) : m_address(address), m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    // A port that the kernel picks is given up when listening stops, so a probe picks it and the listener names it.
    sockaddr_in local{.sin_family = AF_INET, .sin_addr = {inet_addr(address)}};
    auto *const generic = reinterpret_cast<sockaddr *>(&local);
    socklen_t size = sizeof local;
    const int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    enable(probe, SOL_SOCKET, SO_REUSEADDR);
    enable(m_listener, SOL_SOCKET, SO_REUSEADDR);
    if (probe < 0 || m_listener < 0 || bind(probe, generic, size) != 0 || getsockname(probe, generic, &size) != 0 ||
        bind(m_listener, generic, size) != 0)
        qFatal("The test site cannot bind to %s", address);
    ::close(probe);
    m_port = ntohs(local.sin_port);
    reopen();
}

TestSite::~TestSite()
{
    close();
    ::close(m_listener);
}

QString TestSite::url(const QString &target, const QString &host) const
{
    return "http://" + (host.isEmpty() ? m_address : host) + ':' + QString::number(m_port) + target;
}

void TestSite::serve(const QString &target, const HttpResponse &response)
{
    serve(target, [response](const HttpRequest &) { return response; });
}

void TestSite::serve(const QString &target, Handler handler)
{
    const std::lock_guard lock(m_mutex);
    m_handlers[target] = std::move(handler);
}

void TestSite::serveOthers(Handler handler)
{
    const std::lock_guard lock(m_mutex);
    m_others = std::move(handler);
}

void TestSite::serveList(const QString &prefix, int count, Milliseconds delay)
{
    serve("/", page("home", numbered(prefix, count)));
    serveOthers([delay](const HttpRequest &request) {
        HttpResponse response = page("entry " + request.target);
        response.delay = delay;
        return response;
    });
}

void TestSite::serveTree(int count, Milliseconds delay)
{
    serveOthers([count, delay](const HttpRequest &request) {
        const int number = request.target.mid(1).toInt();
        QStringList links{"/"};
        for (int child = 2 * number + 1; child <= 2 * number + 2 && child < count; ++child)
            links << QString("/%1").arg(child);
        HttpResponse response = page(QString("word%1 stands on a page of the tree").arg(number), links);
        response.delay = delay;
        return response;
    });
}

void TestSite::reopen()
{
    if (listen(m_listener, SOMAXCONN) != 0)
        qFatal("The test site cannot listen");
    m_isClosed = false;
    m_acceptor = std::thread(&TestSite::acceptConnections, this);
}

void TestSite::close()
{
    if (!m_acceptor.joinable())
        return;
    shutdown(m_listener, SHUT_RDWR);
    m_acceptor.join();
    {
        const std::lock_guard lock(m_mutex);
        m_isClosed = true;
        for (const int socket : m_sockets)
            shutdown(socket, SHUT_RDWR);
    }
    m_closing.notify_all();
    for (std::thread &conversation : std::exchange(m_conversations, {}))
        conversation.join();
}

void TestSite::setSilent(bool isSilent)
{
    sock_filter keptBytes = BPF_STMT(BPF_RET | BPF_K, isSilent ? 0 : UINT32_MAX);
    const sock_fprog filter{1, &keptBytes};
    const std::lock_guard lock(m_mutex);
    setsockopt(m_listener, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
    for (const int socket : m_sockets)
        setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
}

void TestSite::acceptConnections()
{
    for (int socket = 0; (socket = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        enable(socket, IPPROTO_TCP, TCP_NODELAY);
        const std::lock_guard lock(m_mutex);
        m_sockets.push_back(socket);
        m_conversations.emplace_back([this, socket] {
            converse(socket);
            const std::lock_guard closing(m_mutex);
            m_sockets.remove(socket);
            ::close(socket);
        });
    }
}

void TestSite::converse(int socket)
{
    std::string input;
    char buffer[4096];
    for (ssize_t size = 0; (size = recv(socket, buffer, sizeof buffer, 0)) > 0;) {
        input.append(buffer, size_t(size));
        if (constexpr char tlsHandshake = 0x16; input.front() == tlsHandshake) {
            answer(socket, {.target = handshake});
            return;
        }
        if (const size_t end = input.find("\r\n\r\n"); end != std::string::npos) {
            HttpRequest request = parseHead(input.substr(0, end));
            const size_t bodySize = request.headers.value("content-length").toULong();
            if (input.size() < end + 4 + bodySize)
                continue;
            request.body = QByteArray::fromStdString(input.substr(end + 4, bodySize));
            if (!answer(socket, std::move(request)))
                return;
            input.erase(0, end + 4 + bodySize);
        }
    }
}

void TestSite::sleepUnlessClosed(Milliseconds duration)
{
    std::unique_lock lock(m_mutex);
    m_closing.wait_for(lock, duration, [this] { return m_isClosed; });
}

bool TestSite::answer(int socket, HttpRequest request)
{
    using Delivery = HttpResponse::Delivery;
    std::unique_lock lock(m_mutex);
    request.earlier = m_counts[request.target]++;
    m_mostInFlight = std::max(m_mostInFlight, ++m_inFlight);
    const Handler handler =
        m_handlers.value(request.target, request.target.endsWith("/robots.txt") ? Handler() : m_others);
    HttpResponse response = handler ? handler(request) : HttpResponse{.status = 404};
    lock.unlock();

    if (response.status == 200) {
        const QByteArray etag = '"' + QByteArray::number(quint64(qHash(response.body))) + '"';
        response.headers << "ETag: " + etag;
        if (request.headers.value("if-none-match") == etag) {
            response.status = 304;
            response.body.clear();
        }
    }
    if (!response.type.isEmpty())
        response.headers << "Content-Type: " + response.type;
    const bool isEndless = response.delivery == Delivery::Endless || response.delivery == Delivery::Trickle ||
                           response.delivery == Delivery::EndlessRaw;
    if (!isEndless)
        response.headers << "Content-Length: " +
                                QByteArray::number(response.body.size() + (response.delivery != Delivery::Whole));
    if (request.method == "HEAD")
        response.body.clear();
    sleepUnlessClosed(response.delay);

    lock.lock();
    --m_inFlight;
    request.status = response.status;
    request.answered = Clock::now();
    m_log.push_back(request);
    lock.unlock();

    return deliver(socket, response);
}

bool TestSite::deliver(int socket, const HttpResponse &response)
{
    using Delivery = HttpResponse::Delivery;
    const Delivery delivery = response.delivery;
    if (delivery == Delivery::HangUp)
        return false;
    const QByteArray head =
        "HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\n" + response.headers.join("\r\n") + "\r\n\r\n";
    bool isOpen = sendAll(socket, delivery == Delivery::Raw || delivery == Delivery::EndlessRaw ? response.body
                                                                                                : head + response.body);
    while (isOpen && (delivery == Delivery::Endless || delivery == Delivery::EndlessRaw))
        isOpen = sendAll(socket, delivery == Delivery::Endless ? QByteArray(16'384, 'x') : response.body);
    for (; isOpen && delivery == Delivery::Trickle; isOpen = sendAll(socket, "x"))
        sleepUnlessClosed(Milliseconds(200));
    if (delivery == Delivery::Stall)
        sleepUnlessClosed(std::chrono::hours(1));
    if (const linger abruptly{1, 0}; delivery == Delivery::Reset)
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &abruptly, sizeof abruptly);
    return isOpen && delivery == Delivery::Whole;
}

std::vector<HttpRequest> TestSite::pageRequests() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<HttpRequest> requests = m_log;
    std::erase_if(requests, [](const HttpRequest &request) { return request.target.endsWith("/robots.txt"); });
    return requests;
}

QStringList TestSite::pageTargets() const
{
    QStringList targets;
    for (const HttpRequest &request : pageRequests())
        targets << request.target;
    targets.sort();
    return targets;
}

int TestSite::requestCount(const QString &target) const
{
    const std::lock_guard lock(m_mutex);
    return m_counts.value(target);
}

int TestSite::mostInFlight() const
{
    const std::lock_guard lock(m_mutex);
    return m_mostInFlight;
}

Milliseconds TestSite::smallestGap() const
{
    const std::vector<HttpRequest> requests = pageRequests();
    if (requests.size() < 2)
        qFatal("A gap needs two requests");
    auto smallest = Clock::duration::max();
    for (size_t i = 1; i < requests.size(); ++i)
        smallest = std::min(smallest, requests[i].received - requests[i - 1].answered);
    return std::chrono::floor<Milliseconds>(smallest);
}

void TestSite::clearLog()
{
    const std::lock_guard lock(m_mutex);
    m_log.clear();
    m_counts.clear();
    m_mostInFlight = 0;
}

} // namespace cw::test
