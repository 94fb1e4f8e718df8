#include "tools/SettingsDialog.h"

#include "Preferences.h"
#include "api/Gatekeeper.h"
#include "engine/SettingChanges.h"
#include "fetch/DevTools.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"
#include "widgets/PathEdit.h"
#include "widgets/Question.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>

namespace cw {

namespace {

QComboBox *newLanguageChoice()
{
    auto *choice = new QComboBox;
    choice->setObjectName("settings.language");
    choice->addItem(SettingsDialog::tr("As the system"));
    for (const QLocale::Language language : availableLanguages()) {
        // Qt's own name for it is "American English".
        choice->addItem(language == QLocale::English
                            ? "English"
                            : SettingsDialog::tr("%1 (machine-translated)").arg(QLocale(language).nativeLanguageName()),
                        language);
        if (language == chosenLanguage())
            choice->setCurrentIndex(choice->count() - 1);
    }
    return choice;
}

} // namespace

SettingsDialog::SettingsDialog(QWidget *parent, const Workspace &workspace, const NetworkSetup &setup)
    : Dialog(parent, tr("Settings"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {110, 22}),
      m_errors(new Banner(Outcome::Failed, Banner::Closing::ByItself)), m_saving([this](const Result<QString> &note) {
          finishSubmitting(m_errors, toStatus(note));
          if (note && !note->isEmpty())
              tell(parentWidget(), *note);
      })
{
    const Result<QString> usualBrowser = findBrowser({});
    auto *proxy = new QLineEdit;
    proxy->setObjectName("settings.proxy");
    proxy->setPlaceholderText(tr("As in the environment; or http://user:password@host:3128, or none"));
    auto *authority = new PathEdit("settings.caFile", tr("Company CA file"),
                                   tr("A PEM file, trusted besides the system's authorities"));
    auto *browser = new PathEdit("settings.browser", tr("Browser"),
                                 usualBrowser ? *usualBrowser : tr("Neither Chromium nor Chrome is on PATH"));
    auto *redis = newFilterField("settings.redis", tr("For remote workers: redis://:password@host:6379"));
    auto *api = newFilterField("settings.api", tr("Off; or a port such as 8090, or ADDRESS:PORT"));
    auto *names = newFilterField("settings.apiNames", tr("Only addresses and localhost"));
    auto *files = new QCheckBox(tr("Crawls from the API may read this machine's &files and variables"));
    files->setObjectName("settings.apiFiles");
    auto *copySecret = new QPushButton(tr("Copy the &secret"));
    copySecret->setObjectName("copySecretButton");
    copySecret->setAutoDefault(false);
    connect(copySecret, &QPushButton::clicked, this, [this, workspace] {
        const Result<QByteArray> secret = Gatekeeper::secretOf(workspace);
        m_errors->setText(getErrorMessage(secret));
        if (secret)
            QGuiApplication::clipboard()->setText(*secret);
    });
    auto *form = new QFormLayout;
    form->addRow(tr("&Proxy"), proxy);
    form->addRow(tr("Company C&A file"), authority);
    form->addRow(tr("&Browser"), browser);
    form->addRow(tr("&Redis"), redis);
    form->addRow(tr("&HTTP API"), api);
    form->addRow(tr("Its host &names"), names);
    form->addRow({}, rowOf({{files, 1}, copySecret}));
    content->addWidget(m_errors);
    content->addWidget(new PlainLabel(
        tr("These hold for every crawl in this workspace. A running crawl takes them up when it is resumed.")));
    content->addLayout(form);
    QComboBox *language = newLanguageChoice();
    auto *personal = new QFormLayout;
    personal->addRow(tr("&Language, from the next start"), language);
    content->addSpacing(fontMetrics().height());
    content->addLayout(personal);
    content->addStretch();

    if (const Result<WorkspaceSettings> stored = WorkspaceSettings::read(workspace.folder())) {
        proxy->setText(stored->proxy);
        authority->field->setText(stored->caFile);
        browser->field->setText(stored->browser);
        redis->setText(stored->redis);
        api->setText(stored->api);
        names->setText(stored->apiNames.join(' '));
        files->setChecked(stored->apiReadsFiles);
    } else {
        m_errors->setText(stored.error().message);
    }
    submitWith([=, this] {
        chooseLanguage(language->currentIndex() == 0
                           ? std::nullopt
                           : std::optional(language->currentData().value<QLocale::Language>()));
        const QMap<QString, QString> values{{"proxy", proxy->text()},
                                            {"caFile", authority->field->text()},
                                            {"browser", browser->field->text()},
                                            {"redis", redis->text()},
                                            {"api", api->text()},
                                            {"apiNames", names->text()},
                                            {"apiFiles", files->isChecked() ? "on" : "off"}};
        m_saving.start([workspace, values, secrets = setup.secrets](const std::stop_token &) {
            return changeSettings(workspace, values, *secrets);
        });
    });
}

} // namespace cw
