plan-offers = Si on te propose une carte, que réponds-tu à chaque annonce ?
    .short = Offres
    .accept = Accepter
    .refuse = Refuser
plan-saloon = Si tu reçois une carte du Saloon, que doit-elle faire ?
    .short = Cartes du Saloon
    .rob = Le Voleur vise
    .swindle = Le Charlatan escroque
    .serve = La Serveuse sert
    .gamble = Le Joueur pioche chez

obvious-rob = le lieu le plus riche
obvious-swindle = le plus riche
    .detail = D’après les pièces et les jetons que tout le monde peut compter
obvious-serve = le plus pauvre
    .detail = D’après les pièces et les jetons que tout le monde peut compter
obvious-gamble = { obvious-swindle }
    .detail = D’après les pièces et les jetons que tout le monde peut compter
