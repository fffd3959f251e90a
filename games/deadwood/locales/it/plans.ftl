plan-defence = Se ti attaccano, quale arma ti difende?
    .short = Difesa
plan-holster = Quando combattono altri, presti una Fondina?
    .short = Fondine
plan-heist = Nelle rapine, quale arma per ogni bottino?
    .short = Rapine
plan-showdown = Nella sparatoria, con quale arma spari?
    .short = Sparatoria

case-safe = Cassaforte con { $safe }
case-other = Ogni altra cassaforte
case-duel = Un duello
case-stranger = Lo Straniero
case-which = Presto
case-for = A
case-against = Contro
case-gold = Oro
case-gun = Arma da sparatoria
case-badge = Distintivo
case-mystery = Cassaforte misteriosa
case-shot = Colpo { $shot }

## A gun, by its place in the hand when the time comes

rank-strongest = La migliore
rank-second = La seconda
rank-third = La terza
rank-weakest = La più debole
rank-now = delle armi che avrai allora. Adesso: { $card }
rank-left = delle armi che ti resteranno
lend-strongest = La migliore
lend-weakest = La più debole
lend-none = Nessuna
