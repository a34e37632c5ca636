#pragma once

#include "import/formats/json_keys.h"
#include "import/formats/sheets.h"
#include "import/text/spool.h"

#include <unordered_map>

namespace rowan {

/// Takes the events of nlohmann's streaming parser and spools tables from them, never holding the document.
/// Each list of objects or lists outside a record is a table. In JSON Lines every top-level value is a
/// record.
class JsonFlattener : public nlohmann::json_sax<Json>
{
public:
    JsonFlattener(const Folder &work, bool lines);

    Result<QList<Sheet>> finish();
    const QString &problem() const { return m_problem; }

    bool null() override { return scalar({}, "null"); }
    bool boolean(bool value) override { return scalar({value ? "true" : "false"}); }
    bool number_integer(number_integer_t value) override
    {
        return scalar({std::to_string(value), Declared::Number});
    }
    bool number_unsigned(number_unsigned_t value) override
    {
        return scalar({std::to_string(value), Declared::Number});
    }
    bool number_float(number_float_t, const string_t &written) override
    {
        return scalar({written, Declared::Number});
    }
    bool string(string_t &value) override
    {
        return scalar({value}, m_listDepth > 0 ? Json(value).dump() : "");
    }
    bool binary(binary_t &) override { return false; }
    bool start_object(size_t) override { return open(false); }
    bool start_array(size_t) override { return open(true); }
    bool end_object() override { return close('}'); }
    bool end_array() override { return close(']'); }
    bool key(string_t &name) override;
    bool parse_error(size_t, const std::string &, const Json::exception &error) override;

private:
    struct Value
    {
        std::string text;
        Declared declared = Declared::Written;
    };
    struct Level
    {
        bool isList = false;
        std::string key;
        size_t items = 0;
    };
    struct Spooled
    {
        QString title;
        std::unique_ptr<Spool> spool;
        std::unordered_map<std::string, size_t> positions;
        QStringList names;

        /// Its records are lists, so its header, if any, is its first row.
        bool positional = false;
        JsonKeys keys;
        qint64 records = 0;
    };
    struct Loose
    {
        std::string outer;
        std::string inner;
        Value value;
        QStringList keys;
    };

    bool scalar(const Value &value, const std::string &asJson = {});
    bool open(bool isList);
    bool close(char bracket);
    void startItem();
    std::string pathFrom(size_t level, size_t end) const;
    QStringList keysFrom(size_t level) const;
    Spooled &addTable(const QString &title);
    /// Outside a record, `keys` are those that lead to the cell; none if Rowan named its column.
    bool setCell(const std::string &name, const Value &value, const QStringList &keys = {});
    void endRecord();
    bool tabulateLooseValues();

    const Folder &m_work;
    bool m_lines;
    QString m_problem;
    std::vector<Level> m_levels;
    /// The depth of the list whose items are being spooled, and of the record now open.
    std::optional<size_t> m_tableDepth;
    std::optional<size_t> m_recordDepth;
    /// Inside a record, a list is copied as JSON text.
    int m_listDepth = 0;
    std::string m_list;
    std::vector<Spooled> m_tables;
    /// Values outside any table, which make one if there is no other.
    std::vector<Loose> m_loose;
};

} // namespace rowan
