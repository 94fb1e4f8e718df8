// Times the preview in the real window, over the newest crawl of a workspace: from an edit until its result is shown.
//
//     preview-benchmark WORKSPACE NAME=VALUE...

#include "MainWindow.h"
#include "preview/PreviewSource.h"
#include "profile/Settings.h"

#include <QApplication>
#include <QSettings>

using namespace cw;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        return 2;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, arguments[1] + "/settings");
    Controller controller{Workspace(arguments[1])};
    const Result<Profile> crawled = controller.workspace().query(
        [](Database &database) { return *crawls::profile(database, crawls::all(database).at(0).id); });
    if (!crawled)
        qFatal("%s", qUtf8Printable(crawled.error().message));
    MainWindow window(controller);
    window.show();
    auto *model = window.findChild<PlanModel *>();
    const auto *source = window.findChild<PreviewSource *>();
    QEventLoop loop;
    QObject::connect(window.findChild<CrawlFeed *>(), &CrawlFeed::crawlsUpdated, &loop, &QEventLoop::quit,
                     Qt::SingleShotConnection);
    loop.exec();
    QObject::connect(source, &PreviewSource::updated, &loop, [&] {
        if (source->latest().preview)
            loop.quit();
    });

    for (const QString &setting : QStringList{"maxPages=0"} + arguments.mid(2)) {
        const TimePoint start = Clock::now();
        model->edit([&](Profile &profile) {
            profile = *crawled;
            if (const Status applied = applySettings(profile, {"maxPages=0", setting}); !applied)
                qFatal("%s", qUtf8Printable(applied.error().message));
        });
        loop.exec();
        std::printf("%7.0f ms  %-40s %s\n", std::chrono::duration<double, std::milli>(Clock::now() - start).count(),
                    qUtf8Printable(setting), qUtf8Printable(source->latest().preview->summary.describe().simplified()));
    }
}
