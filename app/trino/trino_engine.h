#pragma once

#include "trino/client.h"

#include <QMap>

namespace rowan::trino {

/// Runs queries on one server's open tables.
class Engine : public QueryEngine
{
public:
    /// Gives a query's syntax tree, as far as DuckDB's grammar covers it.
    using Parser = std::function<Json(const QString &, const Cancel &)>;

    Engine(const Address &server, Parser parser) : m_client(server), m_parser(std::move(parser)) {}

    void prepare(const QMap<QString, RemoteTable> &tables, std::chrono::milliseconds limit);
    Result<Json> run(const QString &sql, const QString &destination, const Progress &progress,
                     const Cancel &cancel) override;
    bool holdsRows() const override { return false; }

private:
    Client m_client;
    Parser m_parser;
    QMap<QString, RemoteTable> m_tables;
    std::chrono::milliseconds m_limit{};
};

} // namespace rowan::trino
