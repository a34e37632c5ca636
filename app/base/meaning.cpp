#include "base/meaning.h"

#include <ranges>
#include <unordered_set>

namespace rowan {

Meaning Meaning::ofUnit(const QString &unit)
{
    if (unit == u"%" || unit == u"％")
        return {.kind = Kind::Percent, .unit = u"%"_s};
    return {.kind = isCurrency(unit.toStdString()) ? Kind::Money : Kind::Plain, .unit = unit};
}

bool isCurrency(std::string_view text)
{
    static const auto currencies =
        std::string_view(
            "$ € £ ¥ ￥ ₹ ₩ ₽ ₺ ₪ ₫ ₱ ₦ ₴ ฿ ¢ R$ US$ C$ CA$ A$ AU$ NZ$ HK$ S$ MX$ NT$ Rs Rs. Rp kr kr. zł Kč Ft Fr. lei 円 元 원 "
            "USD EUR GBP JPY CHF CAD AUD NZD CNY RMB INR BRL MXN SEK NOK DKK PLN CZK HUF RUB ZAR KRW TRY SGD HKD AED") |
        std::views::split(' ') | std::views::transform([](auto word) { return std::string_view(word); }) |
        std::ranges::to<std::unordered_set>();
    return currencies.contains(text);
}

} // namespace rowan
