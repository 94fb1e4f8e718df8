// Drives the real window through a crawl of wide-web, and prints one line of JSON. The script `monitor` runs it.
//
//     monitor-benchmark WORKSPACE PORT speed|response NAME=VALUE...

#include "MainWindow.h"
#include "monitor/CrawlFeed.h"
#include "monitor/GraphView.h"
#include "monitor/LogModel.h"
#include "profile/Settings.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTcpSocket>

#include <future>

using namespace cw;

namespace {

enum Tab { Queues, Overview, Log, TabCount };

double millisecondsSince(TimePoint start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

qint64 requestsSeenBy(quint16 port)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write("GET /stats HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
    QByteArray response;
    while (!response.contains('}') && socket.waitForReadyRead())
        response += socket.readAll();
    return QJsonDocument::fromJson(response.mid(response.indexOf('{'))).object().value("requests").toInteger();
}

/// Until the server has counted its last request.
double millisecondsToSilence(quint16 port, TimePoint start)
{
    double last = 0;
    for (qint64 count = requestsSeenBy(port); millisecondsSince(start) < last + 1000;) {
        std::this_thread::sleep_for(Milliseconds(3));
        if (const qint64 now = requestsSeenBy(port); std::exchange(count, now) != now)
            last = millisecondsSince(start);
    }
    return last;
}

class Benchmark
{
public:
    Benchmark(const QString &workspace, const Profile &profile) : m_controller(Workspace(workspace))
    {
        m_window.show();
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout([this] {
            m_longestStall = std::max(m_longestStall, millisecondsSince(m_lastBeat));
            m_lastBeat = Clock::now();
        });
        QObject::connect(find<CrawlFeed>({}), &CrawlFeed::crawlsUpdated, [this] {
            if (const auto &crawls = find<CrawlFeed>({})->crawls(); !crawls.empty())
                m_status = crawls.front();
        });
        m_controller.submit({.command = Command::Start, .profile = profile}, &m_window, [](const Reply &reply) {
            if (!reply)
                qFatal("%s", qUtf8Printable(reply.error().message));
        });
        waitFor([this] { return !m_status.handle.isEmpty(); });
        emit find<Sidebar>("sidebar")->chosen({Place::Kind::Crawl, m_status.handle});
    }

    /// Looks at each tab in turn until the crawl ends.
    QJsonObject measureSpeed()
    {
        cycleTabsUntil([this] { return m_status.hasEnded(); });
        return {{"seconds", double(m_status.duration.count()) / 1000}, {"pages", qint64(m_status.pages)}};
    }

    QJsonObject measureResponse(quint16 port)
    {
        m_lastBeat = Clock::now();
        m_heartbeat.start(2);
        step("stall, watching", [&] { cycleTabsUntil([this] { return m_status.discovered() >= 1'000'000; }); });
        step("stall, scrolling hosts", [&] { scroll(Queues, "hosts", 0); });
        step("stall, scrolling the log", [&] { scroll(Log, "log", LogModel::UrlColumn); });
        step("stall, filtering the log", [&] { filterLog(); });
        step("stall, graph", [&] { showGraph(); });
        step("stall, rule preview", [&] { previewRule(); });
        step("stall, pause and terminate", [&] { pauseAndTerminate(port); });
        m_results.insert("URLs known", qint64(m_status.discovered()));
        return m_results;
    }

private:
    template <typename T>
    T *find(const QString &name) const
    {
        return m_window.findChild<T *>(name);
    }

    /// Returns the milliseconds that it took.
    static double waitFor(const std::function<bool()> &isDone)
    {
        const TimePoint start = Clock::now();
        QEventLoop loop;
        QTimer check;
        check.callOnTimeout([&] {
            if (isDone())
                loop.quit();
            else if (Clock::now() - start > Seconds(60))
                qFatal("The window does not respond as expected");
        });
        check.start(10);
        loop.exec();
        return millisecondsSince(start);
    }

    static void wait(Milliseconds time)
    {
        waitFor([until = Clock::now() + time] { return Clock::now() >= until; });
    }

    void step(const QString &name, const std::function<void()> &work)
    {
        m_longestStall = 0;
        work();
        m_results.insert(name, m_longestStall);
        if (const QString folder = qEnvironmentVariable("CRAWLWRIGHT_SCREENSHOTS"); !folder.isEmpty())
            m_window.grab().save(folder + '/' + name + ".png");
        m_lastBeat = Clock::now();
    }

    void open(int tab) { find<QTabWidget>("monitorTabs")->setCurrentIndex(tab); }

    void cycleTabsUntil(const std::function<bool()> &isDone)
    {
        for (int turn = 0; !isDone(); ++turn) {
            open(turn % TabCount);
            waitFor([&, until = Clock::now() + Seconds(2)] { return isDone() || Clock::now() > until; });
        }
    }

    /// Jumps through the table, and notes the longest wait for its rows.
    void scroll(Tab tab, const QString &name, int column)
    {
        open(tab);
        wait(Seconds(1));
        const auto *table = find<QTableView>(name);
        QScrollBar *bar = table->verticalScrollBar();
        double longest = 0;
        for (int jump = 1; jump <= 10; ++jump) {
            bar->setValue(bar->maximum() / 11 * jump);
            longest = std::max(longest, waitFor([&] {
                                   return !table->model()->index(bar->value(), column).data().toString().isEmpty();
                               }));
        }
        m_results.insert("wait for rows after a jump, " + name, longest);
    }

    void filterLog()
    {
        for (const QChar key : QString("h77p")) {
            find<QLineEdit>("logText")->insert(key);
            wait(Milliseconds(100));
        }
        m_results.insert("wait for the whole filtered log",
                         100 + waitFor([this] { return !find<LogModel>({})->isSearching(); }));
        find<QLineEdit>("logText")->clear();
    }

    void showGraph()
    {
        find<QCheckBox>("showGraph")->setChecked(true);
        m_results.insert("wait for the graph",
                         waitFor([this] { return !find<GraphView>("graph")->structure().nodes.empty(); }));
        wait(Milliseconds(200));
    }

    void previewRule()
    {
        find<QAction>("changeRules")->trigger();
        waitFor([this] { return find<QLabel>("impact") && find<QLabel>("impact")->isVisible(); });
        find<QDialog>({})->findChild<QPlainTextEdit *>("mustnotmatch")->setPlainText(".*7.html");
        m_results.insert("wait for the count of an exclusion",
                         waitFor([this] { return find<QLabel>("impact")->text().contains("takes"); }));
        find<QDialog>({})->reject();
    }

    void pauseAndTerminate(quint16 port)
    {
        open(Queues);
        double longest = 0;
        for (int round = 0; round < 5; ++round) {
            wait(Milliseconds(1500 + 170 * round));
            std::future<double> silence = std::async(std::launch::async, millisecondsToSilence, port, Clock::now());
            find<QAction>("pause")->trigger();
            waitFor([&] {
                return silence.wait_for(Seconds(0)) == std::future_status::ready &&
                       find<QAction>("resume")->isEnabled();
            });
            longest = std::max(longest, silence.get());
            find<QAction>("resume")->trigger();
        }
        m_results.insert("pause, to the last request at the server", longest);
        wait(Seconds(2));
        find<CrawlFeed>({})->send({.command = Command::Terminate, .handle = m_status.handle});
        m_results.insert("terminate, until the window says so",
                         waitFor([this] { return m_status.state == CrawlState::Terminated; }));
    }

    Controller m_controller;
    MainWindow m_window{m_controller};
    CrawlStatus m_status;
    QTimer m_heartbeat;
    TimePoint m_lastBeat;
    double m_longestStall = 0;
    QJsonObject m_results;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Profile profile;
    if (arguments.size() < 4 || !applySettings(profile, arguments.mid(4)))
        return 2;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, arguments[1] + "/settings");
    Benchmark benchmark(arguments[1], profile);
    const QJsonObject results =
        arguments[3] == "speed" ? benchmark.measureSpeed() : benchmark.measureResponse(arguments[2].toUShort());
    std::puts(QJsonDocument(results).toJson(QJsonDocument::Compact).constData());
}
