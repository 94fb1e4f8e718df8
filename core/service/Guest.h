#pragma once

#include "engine/Request.h"
#include "store/Workspace.h"

#include <QLocalSocket>

#include <map>

namespace cw {

/// A connection to the process that owns a workspace.
class Guest : public QObject
{
    Q_OBJECT

public:
    /// Null if no owner is listening.
    static std::unique_ptr<Guest> connectTo(const Workspace &workspace);
    ~Guest() override;

    void submit(Request request, ReplyHandler reply);
    /// The calls that have had no reply, oldest first.
    std::vector<Call> takeUnanswered();

signals:
    void ownerLeft();

private:
    Guest();

    void readReplies();

    QLocalSocket m_socket;
    std::map<qint64, Call> m_calls;
    qint64 m_lastId = 0;
};

} // namespace cw
