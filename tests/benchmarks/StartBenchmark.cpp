// Opens the real window on a workspace. Prints a line when it has painted the list of crawls, and then the share of a
// core that it takes with the newest crawl in sight. The script `scale` runs it.
//
//     start-benchmark WORKSPACE

#include "MainWindow.h"
#include "monitor/CrawlFeed.h"

#include <QApplication>
#include <QSettings>

#include <ctime>

using namespace cw;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder + "/settings");
    Controller controller{Workspace(folder)};
    MainWindow window(controller);
    window.show();
    const auto *feed = window.findChild<CrawlFeed *>();
    while (feed->crawls().empty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.repaint();
    std::puts("usable");
    std::fflush(stdout);

    const auto idleFor = [](Seconds time) {
        QEventLoop loop;
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        loop.exec();
    };
    emit window.findChild<Sidebar *>()->chosen({Place::Kind::Crawl, feed->crawls().front().handle});
    idleFor(Seconds(2));
    constexpr Seconds measured(6);
    const std::clock_t before = std::clock();
    idleFor(measured);
    std::printf("%f\n", double(std::clock() - before) / CLOCKS_PER_SEC / double(measured.count()));
}
