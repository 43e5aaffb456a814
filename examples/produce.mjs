// Score a patient from Node 26, with no access to the database. Needs `npm install` and RISKQUEUE_BROKER_URL.
import { createClient } from "redis";
import request from "./request.json" with { type: "json" };

const redis = await createClient({ url: process.env.RISKQUEUE_BROKER_URL }).connect();
const id = await redis.xAdd("riskqueue:requests", "*", {
  request: JSON.stringify({ ...request, key: "example-node", reply: true }),
});
// BLPOP holds its connection, so a server gives each waiting call a connection of its own.
const popped = await redis.blPop(`riskqueue:replies:${id}`, 30);
await redis.close();

if (popped === null) throw new Error("No answer yet. The request stays queued, and its key makes asking again safe.");
const reply = JSON.parse(popped.element);
if (reply.status !== "succeeded") throw new Error(reply.error);
for (const row of reply.results) console.log(row.record_id, row.probability);
for (const row of reply.rejects) console.error(`row ${row.row_no} was rejected: ${row.field}, ${row.reason}`);
