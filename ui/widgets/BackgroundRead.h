#pragma once

#include "store/Workspace.h"
#include "widgets/Background.h"

namespace cw {

/// Background jobs that read the workspace.
template <typename Value>
class BackgroundRead : public Background<Result<Value>>
{
public:
    BackgroundRead(Workspace workspace, std::function<void(Result<Value>)> deliver)
        : Background<Result<Value>>(std::move(deliver)), m_workspace(std::move(workspace))
    {
    }

    void read(std::function<Value(Database &, const std::stop_token &)> reader)
    {
        this->start([workspace = m_workspace, reader = std::move(reader)](const std::stop_token &stopToken) {
            return workspace.query([&](Database &database) { return reader(database, stopToken); }, stopToken);
        });
    }

private:
    const Workspace m_workspace;
};

} // namespace cw
