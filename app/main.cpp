#include "MainWindow.h"
#include "Preferences.h"
#include "base/Tr.h"
#include "service/Controller.h"
#include "tools/MigrationDialog.h"
#include "widgets/Question.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using namespace cw;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("crawlwright");
    QApplication::setApplicationName("crawlwright");
    QApplication::setApplicationDisplayName("Crawlwright");
    QApplication::setApplicationVersion(CRAWLWRIGHT_VERSION);
    QApplication::setDesktopFileName(CRAWLWRIGHT_ID);
    QApplication::setWindowIcon(QIcon(":/crawlwright.svg"));
    installTranslations();
    const LanguageScope language(chosenLanguage().value_or(systemLanguage()));
    // 1,000 and 1.000 mean different things in German and English.
    if (chosenLanguage() && threadLanguage() != QLocale().language())
        QLocale::setDefault(QLocale(threadLanguage()));
    // Qt 6.4 leaves hints black in some dark themes. This grey can be read on light and dark.
    QPalette hints;
    hints.setColor(QPalette::PlaceholderText, QColor(128, 128, 128));
    QApplication::setPalette(hints);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Plans, runs and searches web crawls."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"workspace", Tr::tr("The folder of crawls and index."), "DIR"});
    parser.addPositionalArgument("FILE", Tr::tr("A profile, YaCy crawls or a list of URLs."), "[FILE...]");
    parser.process(application);

    Controller controller(Workspace(parser.value("workspace")));
    const Status attached = migrateWithDialog(controller.workspace()).and_then([&] { return controller.attach(); });
    if (!attached) {
        qCritical("%s", qUtf8Printable(attached.error().message));
        QMessageBox *box =
            newQuestion(nullptr, attached.error().message, Tr::tr("Choose another with --workspace DIR."));
        box->setIcon(QMessageBox::Critical);
        box->exec();
        return 1;
    }

    MainWindow window(controller);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openFiles(parser.positionalArguments());
    return QApplication::exec();
}
