#include "service/Controller.h"

#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/Settings.h"
#include "service/Guest.h"
#include "service/Owner.h"

#include <QPointer>

namespace cw {

namespace {
// An owner holds the lock without listening while it starts or ends.
constexpr Milliseconds attachRetryInterval(50);
constexpr Seconds patience(30);

/// The owner has neither this process's environment nor the passwords in its memory.
Request withSecrets(Request request, const Workspace &workspace, const Secrets &secrets)
{
    if (request.command == Command::Describe)
        return request;
    Profile profile = request.profile.value_or(Profile());
    if (!request.handle.isEmpty()) {
        std::ignore = workspace.read([&](Database &database) {
            const CrawlId crawl = crawls::idOf(database, request.handle);
            if (Result<Profile> stored = crawl == CrawlId::None ? profile : crawls::profile(database, crawl))
                profile = std::move(*stored);
        });
    }
    std::ignore = applySettings(profile, request.settings);
    std::vector<Secrets::Variable> variables;
    for (const auto &[host, rules] : profile.hosts) {
        for (std::string &name : variablesOf(rules))
            variables.push_back({std::move(name), siteOfTypedHost(host)});
    }
    request.secrets = secrets.handOver(variables);
    return request;
}

} // namespace

Controller::Controller(Workspace workspace, NetworkSetup setup)
    : m_workspace(std::move(workspace)), m_setup(std::move(setup))
{
    m_dispatchTimer.setSingleShot(true);
    connect(&m_dispatchTimer, &QTimer::timeout, this, &Controller::dispatch);
}

Controller::~Controller() = default;

bool Controller::joinOwner()
{
    if (m_owner || m_guest)
        return true;
    m_guest = Guest::connectTo(m_workspace);
    if (m_guest)
        connect(m_guest.get(), &Guest::ownerLeft, this, &Controller::replaceOwner, Qt::QueuedConnection);
    return m_guest != nullptr;
}

Status Controller::attach()
{
    if (joinOwner())
        return {};
    auto owner = Owner::claim(m_workspace, m_setup);
    if (!owner)
        return owner.error();
    m_owner = std::move(*owner);
    if (m_owner)
        connect(m_owner.get(), &Owner::changed, this, &Controller::changed);
    return {};
}

void Controller::submit(Request request, QObject *context, ReplyHandler reply)
{
    const bool makesOurs = request.command == Command::Start || request.command == Command::RunAgain ||
                           request.command == Command::Resume || request.command == Command::Retry ||
                           request.command == Command::AddStartPoints || request.command == Command::ReleaseTrap ||
                           request.command == Command::ExcludeTrap;
    m_waiting.push_back(
        {std::move(request), [this, makesOurs, context = QPointer(context), reply = std::move(reply)](Reply answer) {
             if (makesOurs && answer && !answer->empty())
                 m_ownCrawls.insert(answer->front().handle);
             if (context)
                 reply(std::move(answer));
         }});
    if (!m_dispatchTimer.isActive())
        m_dispatchTimer.start(0);
}

void Controller::interruptOwnCrawls()
{
    if (!m_guest)
        return;
    for (const QString &handle : std::exchange(m_ownCrawls, {}))
        m_guest->submit({.command = Command::Interrupt, .handle = handle}, [](const Reply &) {});
}

void Controller::dispatch()
{

    std::optional<LanguageScope> language(m_waiting.empty() ? threadLanguage() : m_waiting.front().request.language);
    Status attached = attach();
    if (attached && !m_owner && !m_guest) {
        if (!m_patience)
            m_patience.emplace(patience);
        if (!m_patience->hasExpired()) {
            m_dispatchTimer.start(attachRetryInterval);
            return;
        }
        attached = m_workspace.unusable(Tr::tr("the process that holds it does not answer"));
    }
    language.reset();
    m_patience.reset();
    for (Call &call : std::exchange(m_waiting, {})) {
        if (!attached)
            call.reply(attached.error());
        else if (m_owner)
            m_owner->submit(std::move(call.request), std::move(call.reply));
        else
            m_guest->submit(withSecrets(std::move(call.request), m_workspace, *m_setup.secrets), std::move(call.reply));
    }
}

void Controller::replaceOwner()
{
    if (!m_guest)
        return;
    std::vector<Call> calls;
    for (const QString &handle : std::as_const(m_ownCrawls))
        calls.push_back({{.command = Command::Recover, .handle = handle}, [](const Reply &) {}});
    std::ranges::move(m_guest->takeUnanswered(), std::back_inserter(calls));
    m_waiting.insert(m_waiting.begin(), calls.begin(), calls.end());
    m_guest.reset();
    m_dispatchTimer.start(attachRetryInterval);
}

} // namespace cw
