plan-offers = Se ti offrono una carta, cosa rispondi a ogni dichiarazione?
    .short = Offerte
    .accept = Accetta
    .refuse = Rifiuta
plan-saloon = Se ricevi una carta del Saloon, cosa deve fare?
    .short = Carte del Saloon
    .rob = Il Ladro colpisce
    .swindle = Il Ciarlatano truffa
    .serve = La Cameriera serve
    .gamble = Il Baro pesca da

obvious-rob = il luogo più ricco
obvious-swindle = chi ha di più
    .detail = In base alle monete e ai gettoni che tutti possono contare
obvious-serve = chi ha di meno
    .detail = In base alle monete e ai gettoni che tutti possono contare
obvious-gamble = { obvious-swindle }
    .detail = In base alle monete e ai gettoni che tutti possono contare
