rules-goal =
    {""}**Benvenuto:** completa prima degli altri i quattro incarichi sul tuo schermo. **Frontiera:** arriva a 10 di notorietà prima degli altri.
    Tutti finiscono la giornata prima che qualcuno vinca, e un obiettivo raggiunto di notte fa vincere prima dell’alba. Se ce l’hanno fatta in più di uno, due di loro se la giocano in una rissa al saloon; senza combattimenti tra giocatori, condividono la vittoria.
    Dopo il giorno { $last_day } vince il punteggio migliore.
    .title = Lo scopo
rules-day =
    Hai **{ $grit } di grinta** al giorno. Spendila nell’ordine che vuoi e termina la giornata quando ti pare: quella che avanza serve a riflettere. Il menu elenca solo ciò che puoi fare qui e ora.
    {""}**1 grinta:** muoverti di tante caselle quanta è la tua velocità, lavorare, riflettere (+1 volontà), costruire una capanna, aprire un forziere o iniziare un combattimento.
    {""}**Gratis:** fare acquisti, usare un oggetto, raccogliere o lasciare cose, studiare un mestiere, entrare nella tua capanna o uscirne.
    Per muoverti, scegli una destinazione. Qualsiasi altra azione chiude il movimento, e i passi avanzati vanno persi. La «via difficile» passa per una prova o per un sentiero nascosto. Un sentiero nascosto esaurisce una luce o una lama.
    Le carte e gli oggetti esauriti tornano pronti al mattino.
    .title = La tua giornata
rules-tests =
    Per una prova, tira un dado e aggiungi la tua abilità. Riesci se raggiungi la difficoltà, e ogni scelta mostra prima le tue probabilità. Fallire può costarti una ferita, un ruzzolone su un’altra casella, tutto il vigore o una notte in prigione.
    La **volontà** va da 0 a 3. Spendine 1 per ritirare un dado fallito; in combattimento, solo se ne hai 3. Scendere a 0 costa 1 di vigore. Sotto il 2, le prove di sangue freddo, come contrattare o rubare, hanno −1.
    A { $squares } di notorietà aumenti un’abilità a scelta, una volta per soglia.
    .title = Prove e volontà
rules-work =
    Su una casella con una risorsa, 1 di grinta ti fa tirare due dadi. Ogni dado abbastanza alto te ne dà una. Non puoi lavorare presso una capanna avversaria chiusa, né in un incendio.
    Per passare da novizio a esperto, e poi a maestro, cedi le merci di quel mestiere (Zaino, poi Studia).
    { $trades }
    Puoi portare { $goods_slots } merci, { $trophy_slots } trofei e { $item_slots } { $item_slots ->
        [one] oggetto
       *[other] oggetti
    }. Con lo zaino pieno non puoi lavorare: prima vendi, lascia o butta qualcosa.
    .title = Lavoro e mestieri
rules-trade = **{ $trade }** ({ $goods }): un novizio riesce con { $novice } o più. Cedine { $first } per riuscire con { $journeyman }, poi ancora { $second } per riuscire con { $master }. Un maestro guadagna 1 in { $skill }, e { $perk }.
rules-town =
    L’**Emporio** compra e vende merci (paga/chiede): { $prices }. Compra anche trofei e vende oggetti.
    L’**Armeria** espone { $stock } armi; quelle che compri entrano nel tuo mazzo di combattimento. La **Stalla** vende cavalcature, e puoi averne una. In entrambe puoi guardare due carte della pila coperta, quante volte vuoi. Ogni negozio ricompra i suoi articoli a metà prezzo.
    Il **Saloon** ti serve una bevanda al giorno. Puoi contrattare una volta al giorno in ogni negozio.
    Una volta al giorno puoi provare a rubare all’Emporio, o a svaligiare la **Banca** ({ $vault }). Se fallisci, vai in prigione.
    .title = La città
rules-cabins =
    Costruisci su una casella con una risorsa, per 1 di grinta e { $cabin_wood } legna. Nel disboscamento, un novizio può avere una capanna, un esperto due e un maestro tre.
    Una capanna accumula 1 risorsa a notte, fino a { $slots }, e impedisce agli avversari di lavorare su quella casella. Dentro sei al riparo da spari e intemperie, e di notte recuperi vigore e volontà. Il suo vantaggio dipende da chi l’ha costruita, e vale per chiunque sia dentro.
    Per entrare in quella di un avversario: arrampicati, all’andata e al ritorno ({ $climb }); scassina la serratura con un attrezzo ({ $pick }); oppure sfonda la porta ({ $force }). Poi saccheggiala ({ $plunder }). Una porta aperta lo è per tutti, finché qualcuno non la ripara con 1 di grinta e 1 legna.
    .title = Le capanne
rules-fights =
    Attacca qualcuno sulla tua casella, o tendi un agguato a un bersaglio in vista con una carta a distanza, che colpisce una volta senza risposta e si esaurisce.
    Ogni combattente ha { $hand } carte in mano. A ogni scambio, entrambi ne scelgono una in segreto. Ogni carta annulla un tipo di carta, a qualsiasi distanza, e una carta annullata non fa nulla. Poi agisce chi attacca, quindi chi difende; una carta che «agisce prima» precede entrambi.
    Entro la gittata, una carta si usa per le sue azioni, per l’azione speciale (che la esaurisce) o per entrambe. Di due azioni, usane una o entrambe, in qualsiasi ordine. In alternativa, ogni carta può muoverti di 1 casella. Una parata vale in qualsiasi ordine. Un’interruzione si gioca dalla mano, a carte scoperte. Puoi usare un oggetto per combattimento.
    Quando il mazzo finisce, tieni le carte che vuoi e rimescola le altre.
    Il combattimento finisce quando qualcuno resta senza vigore o esce dalla vista, oppure di comune accordo. Finisce anche dopo { $most_clashes } scambi, o { $most_quiet_clashes } di fila senza ferite.
    {""}**Vista:** due caselle della stessa tessera si vedono se i loro anelli hanno un colore in comune. Una casella con l’anello neutro vede solo le vicine, e una nascosta non vede nulla. La distanza si conta lungo i sentieri. In un riparo, un buon tiro di dado ferma un colpo sparato da un’altra casella.
    .title = I combattimenti
rules-enemies =
    Un nemico normale attacca se termini la giornata a tiro e in vista, o se provi a lavorare sulla sua casella. Uno aggressivo attacca appena arrivi a tiro. Uno neutrale si limita a difendersi. Supera la sua prova di furtività, e ti ignora fino alla tua prossima giornata.
    I nemici ti inseguono, a meno che il sentiero richieda un’abilità che non hanno. Se ne falliscono la prova, cadono come cadresti tu. Di notte tornano a casa e recuperano 1 di vigore. Battine uno per avere il suo bottino nascosto e un trofeo da vendere.
    { $enemies }
    .title = I nemici
rules-enemy = **{ $name }**: vigore { $vigor }, { $temper ->
        [neutral] neutrale
        [aggressive] aggressivo a distanza { $range }
       *[standard] normale a distanza { $range }
    }, mazzo { $deck }{ $stealth ->
        [0] {""}
       *[other] , furtività { $stealth }
    }
rules-fainting =
    Senza vigore svieni, e lasci merci e trofei dove cadi. Per 1 di grinta il dottore ti rimette in piedi con tutto il vigore, in strada o in una tua capanna chiusa.
    Se ti batte un giocatore non lasci cadere nulla, ma sceglie un premio: le tue merci, fino a { $loot_cash } $, un oggetto o un trofeo, un’arma, un aiutante o la tua cavalcatura (se supera una prova di persuasione), oppure la tua cauzione.
    Se svieni durante un reato, in una capanna avversaria o mentre brucia un tuo incendio, vai in **prigione**. All’inizio della tua prossima giornata paghi { $bail } $ di cauzione, in contanti o in natura, ed esci. Se non puoi, ti costa 1 di notorietà, o 1 di grinta se quella non ti rallenterebbe.
    .title = Svenimento e prigione
rules-fire =
    Un innesco incendia una casella in vista ed entro la sua gittata, senza spendere grinta. Le montagne e le caselle nascoste non bruciano. In città serve una prova di malizia, e così per una capanna ({ $burn }).
    Il fuoco ferisce chi raggiunge, distrugge ciò che è a terra, chiude i negozi e impedisce lavoro e riposo. Ogni notte devi propagare un tuo incendio di una casella, restando in un solo colore di vista. Un incendio che non può estendersi si spegne.
    L’**intensità** di un incendio cresce di 1 per segnalino. Se ci entri o ti ci svegli, subisci una ferita o fai una prova contro quel numero: la malizia lo spegne tutto, l’agilità ti porta sul lato che vuoi e la persuasione lo rende innocuo per un giorno. Fallire ti ferisce, a meno che tu lo abbia domato.
    Un incendio intenso quanto la prova di una capanna può propagarsi al suo interno. Una capanna con { $slots } segnalini fuoco va in cenere la notte dopo, e chi è dentro sviene.
    .title = Il fuoco
rules-night =
    Dopo la giornata di tutti: gli incendi si propagano, le intemperie colpiscono, le capanne producono, gli eventi conservati agiscono, tornano la grinta e le carte esaurite, accampamenti e capanne ti ristorano, e il calendario avanza.
    Ogni tanto il calendario riporta nemici e forzieri, o cambia la merce dell’Armeria. Il racconto lo annuncia all’alba.
    Una capanna, un riparo o una casella nascosta proteggono dalle intemperie. Altrimenti:
    { $weather }
    .title = La notte
rules-weather = **{ $tile }**, { $weather }: { $effects }{ $test ->
        [none] {""}
       *[other] , se non superi la prova ({ $test })
    }
rules-frontier =
    Questa modalità è un’invenzione di Tinstar. Ogni partita estrae una lista di incarichi per tutto il tavolo. Guadagni 1 di notorietà per ogni incarico, ogni capanna (lo perdi se brucia), ogni mestiere a livello maestro, ogni capanna avversaria ridotta in cenere e ogni { $wall_dollars } $ di trofei appesi al Saloon.
    In certi giorni ogni giocatore comincia con un evento; alcuni danno anche notorietà.
    Al Saloon si ingaggiano aiutanti in cambio di pelli. Puoi averne { $most_hands }, e ognuno dà velocità, spazio per le merci o un’abilità.
    .title = La modalità Frontiera
rules-map =
    Ogni casella è un disco. Il suo anello mostra le linee di vista: il rosso è continuo, il blu tratteggiato, il giallo puntinato e il verde doppio. Un disco nero è una casella nascosta. Due caselle dello stesso terreno si vedono se hanno un colore in comune.
    Il disegno in un disco è la sua risorsa, oppure delle rocce per un riparo, un giaciglio per un luogo di riposo e una tenda per entrambi. I nemici mostrano il vigore, e un incendio l’intensità. Ogni giocatore sta sulla sua casella come un simbolo sotto un cappello, e una capanna porta il simbolo di chi la possiede.
    I sentieri chiari sono liberi. Uno rosso, con un dado, richiede una prova, e uno nero una luce (una candela) o una lama.
    .title = Leggere la mappa
rules-price = { $goods } { $value } $/{ $price } $
rules-character = Vigore { $vigor }, velocità { $speed }, { $cash } $ iniziali.
rules-weapons = Armi
rules-wares = Oggetti, cavalcature e bevande
rules-ours =
    Le meccaniche, i nomi dei personaggi e dei terreni e la preparazione di Benvenuto vengono dal manuale da campo standard. Il manuale non riporta mappa, carte, prezzi né liste di incarichi, quindi **la mappa, tutte le carte e i nemici, i prezzi, gli incarichi, i testi degli eventi e l’intera modalità Frontiera sono inventati da Tinstar**. Non sono quelli del gioco in scatola, le cui altre quattro modalità qui mancano.
    Perché le partite finiscano, e siano eque per ogni posto, abbiamo aggiunto i limiti ai giorni e agli scambi, qualche dollaro iniziale per chi gioca dopo, e il ritorno di nemici e forzieri.
    .title = Che cosa è nostro
rules-trails = Tutti i sentieri ({ $part }/2)
rules-trail = **{ $place }**: { $list }
