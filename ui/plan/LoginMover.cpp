#include "plan/LoginMover.h"

#include "engine/SettingChanges.h"
#include "profile/HostLogin.h"

#include <QPlainTextEdit>

namespace cw {

namespace {

constexpr Milliseconds typingPause(1000);

} // namespace

LoginMover::LoginMover(PlanModel &model, std::shared_ptr<Secrets> secrets, QWidget *field)
    : QObject(field), m_model(model), m_secrets(std::move(secrets)), m_field(field)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &LoginMover::move);
    connect(&model, &PlanModel::reviewed, this, [this] { m_pause.start(typingPause); });
    field->installEventFilter(this);
}

bool LoginMover::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        m_pause.start(0);
    return false;
}

void LoginMover::move()
{
    const Lines &lines = m_model.profile().startUrls;
    const auto hasLogin = [](const std::string &line) { return line.contains('@'); };
    // While no slash follows the host, the user may be half way through its name.
    const auto isUnfinished = [&](const std::string &line) {
        return hasLogin(line) && line.find('/', line.rfind('@')) == std::string::npos;
    };
    if (m_field->hasFocus() && std::ranges::any_of(lines, isUnfinished))
        return;
    if (std::ranges::none_of(lines, hasLogin) && !hasLogin(m_model.profile().sitemapUrl))
        return;

    Profile clean = m_model.profile();
    const std::vector<TypedSecret> secrets = takeLoginsFromUrls(clean);
    if (clean == m_model.profile())
        return;
    m_model.edit([&clean](Profile &profile) { profile = clean; });
    if (auto *edit = qobject_cast<QPlainTextEdit *>(m_field))
        edit->moveCursor(QTextCursor::End);
    for (const TypedSecret &secret : secrets) {
        // A crawl may start before the keychain has answered.
        m_secrets->takeOver({{secret.name, secret.password}});
        auto *saving = new QFutureWatcher<QString>(this);
        connect(saving, &QFutureWatcherBase::finished, this, [this, saving] {
            emit moved(tr("The login has moved from the address to the host's settings. %1").arg(saving->result()));
            saving->deleteLater();
        });
        saving->setFuture(
            QtConcurrent::run(&backgroundPool(), [store = m_secrets, secret, language = threadLanguage()] {
                const LanguageScope scope(language);
                return keepPassword(*store, secret.name, secret.password).note;
            }));
    }
}

} // namespace cw
