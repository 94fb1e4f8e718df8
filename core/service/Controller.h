#pragma once

#include "engine/Request.h"
#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QSet>
#include <QTimer>

namespace cw {

class Guest;
class Owner;

/// How a front end commands a workspace, whoever owns it.
///
/// It becomes the owner if there is none. If the owner is another process and that one ends, the controller takes over
/// or joins the next owner, and the crawls that it had started go on.
class Controller : public QObject
{
    Q_OBJECT

public:
    explicit Controller(Workspace workspace, NetworkSetup setup = NetworkSetup::fromEnvironment());
    ~Controller() override;

    const Workspace &workspace() const { return m_workspace; }
    const NetworkSetup &networkSetup() const { return m_setup; }
    bool isOwner() const { return m_owner != nullptr; }

    /// Claims the workspace or joins its owner now, to learn early if it is unusable. submit() does this by itself.
    Status attach();
    /// Joins an owner if one is listening, and never claims or creates the workspace.
    bool joinOwner();

    /// `reply` runs later, on this thread, unless `context` is gone by then.
    void submit(Request request, QObject *context, ReplyHandler reply);

    /// For the end of a window: pauses the crawls that it set running in another process. Its own end with it.
    void interruptOwnCrawls();

signals:
    /// A crawl has changed its state. Sent only while this process is the owner.
    void changed();

private:
    void dispatch();
    void replaceOwner();

    const Workspace m_workspace;
    const NetworkSetup m_setup;
    std::unique_ptr<Owner> m_owner;
    std::unique_ptr<Guest> m_guest;
    std::vector<Call> m_waiting;
    QTimer m_dispatchTimer;
    std::optional<QDeadlineTimer> m_patience;
    QSet<QString> m_ownCrawls;
};

} // namespace cw
