#include "base/Language.h"
#include "support/Files.h"
#include "ui/Application.h"
#include "ui/Audit.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTest>
#include <QXmlStreamReader>

using namespace cw;
using namespace cw::test;

namespace {

struct Sights {
    QSet<QString> faults;
    QSet<QString> texts;
};

/// Goes through the pages and dialogs at 1280x720, by names that no language changes.
class Tour
{
public:
    explicit Tour(QString title) : m_title(std::move(title))
    {
        m_app.window.resize(1280, 690);
        planTheSample();
        watchTheCrawl();
        openTheDialogs();
    }

    Sights sights;

private:
    void look(QWidget &window, const QString &name)
    {
        // Pages read their data in the background.
        QTest::qWait(300);
        saveScreenshot(window, m_title + '-' + name);
        const Audit audit(window);
        sights.faults += QSet(audit.faults.begin(), audit.faults.end());
        sights.texts += QSet(audit.texts.begin(), audit.texts.end());
        sights.texts << window.windowTitle();
    }

    void lookAtTabs(QWidget &window, QTabWidget *tabs, const QString &name)
    {
        for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            if (tabs->isTabVisible(tab))
                look(window, name + QString::number(tab));
        }
    }

    void lookAtDialog(const QString &name, const std::function<void()> &prepare = {})
    {
        auto *dialog = m_app.dialog<QDialog>();
        if (dialog->findChild<QLineEdit *>() &&
            dialog->findChild<QDialogButtonBox *>()->isAncestorOf(dialog->focusWidget()))
            sights.faults << name + " begins on a button, not in its first field";
        if (prepare)
            prepare();
        if (auto *tabs = dialog->findChild<QTabWidget *>())
            lookAtTabs(*dialog, tabs, name);
        else
            look(*dialog, name);
        dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void planTheSample()
    {
        QTRY_VERIFY(m_app.button("trySample")->isVisible());
        look(m_app.window, "welcome");
        m_app.click("trySample");
        QTRY_COMPARE_WITH_TIMEOUT(m_app.crawlStates(), QStringList{labelOf(CrawlState::Finished)}, patience);
        QTRY_VERIFY_WITH_TIMEOUT(m_app.text("previewSummary").startsWith("79 "), patience);
        m_app.chooseFolder({"guide/", "print/"});
        m_app.click("doNotFollow");
        QTRY_VERIFY_WITH_TIMEOUT(m_app.text("previewSummary").startsWith("73 "), patience);
        lookAtTabs(m_app.window, m_app.find<QTabWidget>("previewTabs"), "preview");
        m_app.click("why");
        lookAtDialog("why", [this] {
            m_app.find<QLineEdit>("whyUrl")->setText(QString::fromStdString(m_app.profile().startUrls.at(0)) +
                                                     "guide/print/crabs.html");
            QTRY_VERIFY(m_app.rows("whyPath") > 0);
        });
        m_app.click("hostSettings");
        lookAtDialog("hosts");

        // Every option has this letter.
        m_app.find<QLineEdit>("optionFilter")->setText("e");
        QWidget *form = m_app.find<QWidget>("planForm");
        look(m_app.window, "options");
        saveScreenshot(*form, m_title + "-form");
        m_app.find<QLineEdit>("optionFilter")->clear();
    }

    void watchTheCrawl()
    {
        m_app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(m_app.count("indexed") > 20, patience);
        look(m_app.window, "running");
        QTRY_VERIFY_WITH_TIMEOUT(m_app.state().startsWith(labelOf(CrawlState::Finished)), patience);
        m_app.find<QWidget>("sampleTour")->findChild<QPushButton *>()->click();
        lookAtTabs(m_app.window, m_app.find<QTabWidget>("monitorTabs"), "monitor");
    }

    void openTheDialogs()
    {
        for (const char *action :
             {"changeRules", "changeSpeed", "addStartPoints", "fromScratch", "exportTable", "flush", "deleteDocuments",
              "deleteCrawl", "rollback", "regexTester", "crawlCheck", "workspaceExclusions", "listSchedules",
              "settings", "import", "exportYacy", "rename", "manual", "about"}) {
            m_app.find<QAction>(action)->trigger();
            lookAtDialog(action);
        }
        m_app.search("shore");
        QTRY_VERIFY(m_app.visible<QTableView>("hits")->model()->rowCount() > 0);
        look(m_app.window, "search");
        QTest::keySequence(&m_app.window, Qt::CTRL | Qt::Key_M);
        look(m_app.window, "all-crawls");
    }

    const QString m_title;
    const TemporarySettings m_settings;
    const QTemporaryDir m_workspace;
    Application m_app{m_workspace.path()};
};

QPalette darkPalette()
{
    QPalette dark(QColor(58, 58, 62), QColor(45, 45, 48));
    dark.setColor(QPalette::Base, QColor(30, 30, 32));
    dark.setColor(QPalette::AlternateBase, QColor(40, 40, 43));
    dark.setColor(QPalette::Highlight, QColor(42, 110, 170));
    dark.setColor(QPalette::Link, QColor(110, 175, 245));
    for (const auto role : {QPalette::PlaceholderText, QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        dark.setColor(role == QPalette::PlaceholderText ? QPalette::All : QPalette::Disabled, role,
                      QColor(128, 128, 128));
    return dark;
}

/// What the translator has seen, and left as it is.
QSet<QString> wordsSharedWithGerman()
{
    QXmlStreamReader catalogue(readFile(sourcePath("translations/crawlwright_de.ts")));
    QSet<QString> shared;
    for (QString source; !catalogue.atEnd(); catalogue.readNext()) {
        if (catalogue.isStartElement() && catalogue.name() == u"source")
            source = catalogue.readElementText();
        else if (catalogue.isStartElement() && catalogue.name() == u"translation" &&
                 catalogue.readElementText().remove('&') == source.remove('&'))
            shared << source;
    }
    return shared;
}

} // namespace

class TourTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPageIsWithinReachAndTranslated()
    {
        installTranslations();
        const Sights english = Tour("en").sights;
        QApplication::setPalette(darkPalette());
        const LanguageScope language(QLocale::German);
        const Sights german = Tour("de").sights;

        QSet<QString> faults = english.faults + german.faults;
        const QSet<QString> shared = wordsSharedWithGerman();
        // Names, addresses, keys and examples have no language.
        const QRegularExpression isData(R"(^\P{L}*$|/|^F\d$|^OK$|^Crawlwright|^Tidepool|^example|^Authorization: )");
        for (QString text : german.texts & english.texts) {
            if (!shared.contains(text.remove('&').trimmed()) && !text.contains(isData))
                faults << "Not translated: " + text;
        }
        QVERIFY(english.texts.size() > 300);
        for (const QString &fault : std::as_const(faults))
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY(faults.isEmpty());
    }
};

QTEST_MAIN(TourTest)
#include "TourTest.moc"
